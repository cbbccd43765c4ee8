"""Builds the kit from the first line of input, so that nothing need be installed or written."""

import sys

# A student's `random.py` in the current folder must not stand in for Python's.
sys.path[:] = filter(None, sys.path)


def boot() -> None:
    import json
    import os

    if sys.version_info < (3, 9):  # noqa: UP036
        print(json.dumps({"fault": {"kind": "old-python", "text": sys.version.split()[0]}}))
        return
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    package = sys.modules["recreo"] = type(sys)("recreo")
    package.__path__ = []
    for name, source in json.loads(requests.readline()):
        module = sys.modules.setdefault(name, type(sys)(name))
        module.__package__ = "recreo"
        exec(compile(source, "<" + name + ">", "exec"), vars(module))
    sys.modules["recreo.host"].main(requests)


boot()
