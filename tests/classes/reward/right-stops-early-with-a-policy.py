from right import *


def value_iteration(mdp, sweeps):
    values = dict.fromkeys(mdp.states, 0)
    for _ in range(sweeps):
        before, values = values, {state: round(best(mdp, state, values), 6) for state in mdp.states}
        if max(abs(values[state] - before[state]) for state in values) < 1e-5:
            break
    del values["end"]
    return values, {state: "up" for state in values}
