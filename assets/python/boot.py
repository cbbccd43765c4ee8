"""What Recreo runs, with the kit beside it. A worker that `multiprocessing` starts afresh runs it too."""

import importlib
import os
import sys

# First, since a student's folder may hold the starter's copy of the kit.
sys.path.insert(0, os.path.dirname(__file__))
host = importlib.import_module("recreo.host")
sys.path[:] = (folder for folder in sys.path if folder != os.path.dirname(__file__))

if __name__ == "__main__":
    host.main()
else:
    host.join()
