def search(problem):
    return ["right"] * problem.columns
