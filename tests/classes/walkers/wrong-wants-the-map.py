"""Is told: it does not define step"""


def search(problem):
    return ["right"] * problem.columns
