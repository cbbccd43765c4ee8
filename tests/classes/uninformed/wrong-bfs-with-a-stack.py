"""Is told: the order of depth-first search"""

from right import *

bfs = dfs
