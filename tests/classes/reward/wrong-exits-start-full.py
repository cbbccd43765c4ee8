"""Is told: one sweep ahead"""

from right import *

exact = value_iteration


def value_iteration(mdp, sweeps):
    return exact(mdp, sweeps + 1)
