"""Is told: the order of uniform-cost search"""

from right import *

bfs = ucs
