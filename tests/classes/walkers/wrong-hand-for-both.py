"""Is told: she has walked one of them"""

from right import *

step = left_hand
