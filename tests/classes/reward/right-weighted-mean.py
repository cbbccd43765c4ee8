from right import *


def update(old, alpha, reward, discount, ahead):
    return (1 - alpha) * old + alpha * (reward + discount * ahead)
