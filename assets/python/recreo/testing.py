"""Runs a teacher's own tests: classes of `unittest`, and functions and classes as pytest finds them."""

from __future__ import annotations

import linecache
import sys
import traceback
import unittest
from types import ModuleType
from typing import Any


def collect(file: str, text: str) -> dict[str, unittest.TestCase]:
    """By name, and none if it is not Python. What the file imports is left out, so that a student cannot add tests."""
    module = sys.modules["_tests"] = ModuleType("_tests")
    linecache.cache[f"<{file}>"] = (len(text), None, text.splitlines(keepends=True), file)
    try:
        code = compile(text, f"<{file}>", "exec", dont_inherit=True)
    except SyntaxError:
        return {}
    exec(code, vars(module))
    tests: dict[str, unittest.TestCase] = {}
    for name, found in list(vars(module).items()):
        if getattr(found, "__module__", None) != module.__name__ or is_skipped(found):
            continue
        if not isinstance(found, type):
            if name.startswith("test") and callable(found):
                tests[name] = unittest.FunctionTestCase(found)
        elif (is_unittest := issubclass(found, unittest.TestCase)) or name.startswith("Test"):
            for method in (one for one in dir(found) if one.startswith("test") and not is_skipped(getattr(found, one))):
                test = found(method) if is_unittest else unittest.FunctionTestCase(getattr(found(), method))
                tests[f"{name}.{method}"] = test
    return tests


def is_skipped(test: object) -> bool:
    return bool(getattr(test, "__unittest_skip__", False))


class Result(unittest.TestResult):
    def _exc_info_to_string(self, raised: Any, _: object) -> str:
        """In one line. A bare `assert` says nothing, so its own line speaks for it."""
        kind, error, trace = raised
        return " ".join(f"{kind.__name__}: {str(error) or traceback.extract_tb(trace)[-1].line}".split())


def failure(test: unittest.TestCase) -> str | None:
    result = Result()
    unittest.TestSuite([test]).run(result)
    return next((cause for _, cause in result.errors + result.failures + result.skipped), None)
