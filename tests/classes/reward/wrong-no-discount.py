"""Is told: multiply the next state's value"""

from right import *


def worth(mdp, state, action, values):
    return sum(p * (r + values[after]) for p, after, r in mdp.transitions(state, action))
