"""Is told: the wrong way round"""

from right import *


def update(old, alpha, reward, discount, ahead):
    return alpha * old + (1 - alpha) * (reward + discount * ahead)
