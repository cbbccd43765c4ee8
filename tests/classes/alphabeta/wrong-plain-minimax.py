"""Is told: as plain minimax does"""


def alphabeta(node):
    return (max if node.is_max else min)(map(alphabeta, node.children)) if node.children else node.score()
