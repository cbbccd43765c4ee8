"""Is told: The route costs 40, but the cheapest costs 28."""

from right import *

ucs = bfs
