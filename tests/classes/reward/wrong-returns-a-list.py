"""Is told: a dict of states"""

from right import *


def value_iteration(mdp, sweeps):
    return [0.0 for _ in mdp.states]
