from right import *


def q_learning(env, q, episodes, alpha, epsilon):
    table = {}

    def row(state):
        return table.setdefault(state, dict.fromkeys(env.actions(state), 0))

    for _ in range(episodes):
        state = env.reset()
        while row(state):
            explores = random.random() < epsilon
            action = random.choice(list(row(state))) if explores else max(row(state), key=row(state).get)
            after, reward, _ = env.step(action)
            target = reward + env.discount * max(row(after).values(), default=0)
            row(state)[action] += alpha * (target - row(state)[action])
            state = after
    return table
