"""Says where this Python is and what it reads. Any version can run this, and so say that it is too old."""

import sys

# A student's `json.py` in the current folder must not stand in for Python's.
sys.path[:] = filter(None, sys.path)


def probe():  # type: ignore[no-untyped-def]
    import json
    import os
    import site

    prefixes = {sys.prefix, sys.exec_prefix, getattr(sys, "base_prefix", sys.prefix)}
    reads = [os.path.join(prefix, part) for prefix in prefixes for part in ("lib", "lib64", "pyvenv.cfg")]
    # A cluster or a package manager keeps shared libraries in folders of its own.
    if os.path.exists("/proc/self/maps"):
        with open("/proc/self/maps") as maps:
            reads += {os.path.dirname(line[line.index("/") :]) for line in maps if ".so" in line}
    found = {"version": sys.version_info[:2], "executable": sys.executable, "user_base": site.getuserbase()}
    print(json.dumps(dict(found, reads=reads + sys.path + [sys.executable])))


probe()  # type: ignore[no-untyped-call]
