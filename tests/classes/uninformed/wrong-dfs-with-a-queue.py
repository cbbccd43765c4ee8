"""Is told: the order of breadth-first search"""

from right import *

dfs = bfs
