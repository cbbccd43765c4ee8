import random


def value_iteration(mdp, sweeps):
    values = {state: 0.0 for state in mdp.states}
    for _ in range(sweeps):
        values = {state: best(mdp, state, values) for state in mdp.states}
    return values


def best(mdp, state, values):
    return max((worth(mdp, state, action, values) for action in mdp.actions(state)), default=0.0)


def worth(mdp, state, action, values):
    return sum(p * (r + mdp.discount * values[after]) for p, after, r in mdp.transitions(state, action))


def q_learning(env, q, episodes, alpha, epsilon):
    for _ in range(episodes):
        state, done = env.reset(), False
        while not done:
            action = pick(env, q, state, epsilon)
            after, reward, done = env.step(action)
            ahead = max((q[after, other] for other in env.actions(after)), default=0.0)
            q[state, action] = update(q[state, action], alpha, reward, env.discount, ahead)
            state = after


def pick(env, q, state, epsilon):
    if random.random() < epsilon:
        return random.choice(env.actions(state))
    return max(env.actions(state), key=lambda action: q[state, action])


def update(old, alpha, reward, discount, ahead):
    return old + alpha * (reward + discount * ahead - old)
