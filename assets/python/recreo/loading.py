"""Loads a student's file or notebook, with the modules that its course would have supplied."""

from __future__ import annotations
import __future__

import importlib.machinery
import importlib.util
import json
import os
import re
import sys
from types import ModuleType

from . import courses

# Modules that La Habana's tournament supplies, under the names of its several years.
SUPPLIED = ("board", "player", "hex_board", "hexboard", "HexBoard")
IMPORTS_SUPPLIED = r"from\s+(\w+)\s+import\s+(?:Player|HexBoard)\b"
# Modules of Berkeley's project that its `search.py` imports, though a search needs nothing of them.
PAC_MAN = ("game", "pacman", "searchAgents")
# A line for Jupyter or a shell, and a cell that is not in Python.
MAGIC = r"(?m)^([ \t]*)(?:!|%%?)[A-Za-z].*"
FOREIGN_CELL = r"\s*%%(?!time|capture|writefile|file|prun)"


def load(path: str, root: str) -> tuple[ModuleType, Exception | None]:
    """Also gives the first error that a notebook went past. `root` holds all that was handed in."""
    folder, (name, kind) = os.path.dirname(path), os.path.splitext(os.path.basename(path))
    os.chdir(folder)
    sys.path[:0], sys.argv = (folder, root), [path]
    with open(path, "rb") as file:
        source = file.read()
    expected = (*SUPPLIED, *re.findall(IMPORTS_SUPPLIED, source.decode(errors="replace")))
    for supplied in (*expected, *PAC_MAN * (b"getSuccessors" in source)):
        if supplied != name and supplied not in sys.modules and is_missing(supplied, (folder, root)):
            sys.modules[supplied] = courses
    # Workers find a function by its module's name, so that must be one which can be imported.
    name = name if name.isidentifier() and name not in sys.modules else "_submission"
    loader = importlib.machinery.SourceFileLoader(name, path)
    spec = importlib.util.spec_from_file_location(name, path, loader=loader, submodule_search_locations=[folder])
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if name in expected:
        # A file called `player.py` may still say `from player import Player`.
        vars(module).update(Player=courses.Player, HexBoard=courses.HexBoard)
    if kind.lower() == ".ipynb":
        return module, run_notebook(source, path, module)
    loader.exec_module(module)
    return module, None


def is_missing(name: str, folders: tuple[str, ...]) -> bool:
    """A folder with no `__init__.py`, such as one of boards to test on, does not count as the module."""
    spec = importlib.machinery.PathFinder.find_spec(name, folders if name in SUPPLIED else None)
    return spec is None or not (spec.origin or any(map(has_code, spec.submodule_search_locations or ())))


def has_code(folder: str) -> bool:
    return any(name.endswith(".py") for name in os.listdir(folder))


def run_notebook(source: bytes, path: str, module: ModuleType) -> Exception | None:
    """Runs its cells in order. As in Jupyter, a line that fails, such as a plot, does not stop the rest."""
    import ast
    import linecache

    errors: list[tuple[str, int | None, Exception]] = []
    flags = 0
    cells = ("".join(cell["source"]) for cell in json.loads(source)["cells"] if cell["cell_type"] == "code")
    for number, text in enumerate(cells, 1):
        if re.match(FOREIGN_CELL, text):
            continue
        text, place = re.sub(MAGIC, r"\1pass", text), f"{path} [{number}]"
        linecache.cache[place] = (len(text), None, text.splitlines(keepends=True), place)
        try:
            statements = ast.parse(text, place).body
        except SyntaxError as error:
            errors.append((place, error.lineno, error))
            continue
        for statement in statements:
            try:
                code = compile(ast.Module([statement], []), place, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, vars(module))
            except Exception as error:
                errors.append((place, statement.lineno, error))
    for place, line, failure in errors:
        print(f"{os.path.basename(place)}, {line}: {type(failure).__name__}: {failure}")
    # A cell that cannot be parsed is the likeliest reason for a missing function.
    return min((failure for _, _, failure in errors), key=lambda one: not isinstance(one, SyntaxError), default=None)
