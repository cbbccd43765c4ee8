"""Is told: explores too little"""

from right import *


def pick(env, q, state, epsilon):
    return max(env.actions(state), key=lambda action: (q[state, action], random.random()))
