"""Is told: replaces the old Q outright"""

from right import *


def update(old, alpha, reward, discount, ahead):
    return reward + discount * ahead
