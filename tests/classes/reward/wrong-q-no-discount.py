"""Is told: multiply the next state's Q"""

from right import *


def update(old, alpha, reward, discount, ahead):
    return old + alpha * (reward + ahead - old)
