def heuristic(state, problem):
    misplaced = 0
    for tile, wanted in zip(state, problem.goal):
        if tile != 0 and tile != wanted:
            misplaced += 1
    return misplaced
