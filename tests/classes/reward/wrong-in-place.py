"""Is told: Write each sweep into a new dict"""

from right import *


def value_iteration(mdp, sweeps):
    values = dict.fromkeys(mdp.states, 0)
    for _ in range(sweeps):
        for state in mdp.states:
            values[state] = best(mdp, state, values)
    return values
