"""Is told: without their probabilities"""

from right import *


def worth(mdp, state, action, values):
    return sum(r + mdp.discount * values[after] for _, after, r in mdp.transitions(state, action))
