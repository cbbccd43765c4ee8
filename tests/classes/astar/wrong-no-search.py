"""Is told: it does not define search"""

from right import *

del search
