"""Is told: explores too much"""

from right import *

usual = pick


def pick(env, q, state, epsilon):
    return usual(env, q, state, 1 - epsilon)
