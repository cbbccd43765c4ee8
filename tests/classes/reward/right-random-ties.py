from right import *


def pick(env, q, state, epsilon):
    actions = env.actions(state)
    top = max(q.get((state, action), 0) for action in actions)
    if random.random() >= epsilon:
        actions = [action for action in actions if q.get((state, action), 0) == top]
    return random.choice(actions)
