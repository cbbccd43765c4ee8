from right import *


def pick(env, q, state, epsilon):
    greedy, *others = sorted(env.actions(state), key=lambda action: -q[state, action])
    return random.choice(others) if others and random.random() < epsilon else greedy
