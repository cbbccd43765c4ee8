"""Is told: never learns from the last step"""

from right import *


def q_learning(env, q, episodes, alpha, epsilon):
    for _ in range(episodes):
        state = env.reset()
        while True:
            action = pick(env, q, state, epsilon)
            after, reward, done = env.step(action)
            if done:
                break
            ahead = max(q[after, other] for other in env.actions(after))
            q[state, action] = update(q[state, action], alpha, reward, env.discount, ahead)
            state = after
