def left_hand(senses):
    return senses.facing


def step(senses):
    return "north"
