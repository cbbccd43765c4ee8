WAYS = ["up", "right", "down", "left"]
STEPS = dict(zip(WAYS, [(-1, 0), (0, 1), (1, 0), (0, -1)]))

has_wall = False
here, seen, way_back = (0, 0), {(0, 0)}, []


def turned(way, quarters):
    return WAYS[(WAYS.index(way) + quarters) % 4]


def left_hand(senses):
    global has_wall
    turns = (-1, 0, 1, 2)
    if not has_wall and turned(senses.facing, -1) in senses.open:
        if senses.facing in senses.open:
            return senses.facing
        turns = (1, 2, 3)
    has_wall = True
    return next(way for way in (turned(senses.facing, turn) for turn in turns) if way in senses.open)


def beside(way):
    return here[0] + STEPS[way][0], here[1] + STEPS[way][1]


def step(senses):
    global here
    way = next((way for way in senses.open if beside(way) not in seen), None)
    if way:
        way_back.append(turned(way, 2))
    elif way_back:
        way = way_back.pop()
    else:
        return None
    here = beside(way)
    seen.add(here)
    return way
