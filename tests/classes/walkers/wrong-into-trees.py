"""Is told: At step 2 you went right, and left-hand goes up."""


def left_hand(senses):
    return senses.facing


def step(senses):
    return "north"
