"""Is told: No value falls below 0"""

from right import *


def best(mdp, state, values):
    return max([0] + [worth(mdp, state, action, values) for action in mdp.actions(state)])
