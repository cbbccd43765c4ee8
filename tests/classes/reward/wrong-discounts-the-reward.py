"""Is told: discounts the reward too"""

from right import *


def worth(mdp, state, action, values):
    return sum(p * mdp.discount * (r + values[after]) for p, after, r in mdp.transitions(state, action))
