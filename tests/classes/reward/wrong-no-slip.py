"""Is told: go as meant"""

from right import *


def worth(mdp, state, action, values):
    _, after, reward = mdp.transitions(state, action)[0]
    return reward + mdp.discount * values[after]
