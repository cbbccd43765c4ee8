"""Is told: which is SARSA"""

from right import *


def q_learning(env, q, episodes, alpha, epsilon):
    for _ in range(episodes):
        state, done = env.reset(), False
        action = pick(env, q, state, epsilon)
        while not done:
            after, reward, done = env.step(action)
            then = None if done else pick(env, q, after, epsilon)
            q[state, action] = update(q[state, action], alpha, reward, env.discount, q[after, then])
            state, action = after, then
