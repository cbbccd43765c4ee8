"""Which of a file's functions and classes is its player. Where that is unclear, nothing is guessed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from .limits import Fault

SPARRING_PARTNER = r"(?i)(hex|jugador)?_?(random|humano?|manual|dummy|aleatorio)_?(hex)?(player|agent|bot|ai|opponent)?"
A_BOARD = r"(?i)board|tablero"


def code_of(function: Any) -> CodeType | None:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return getattr(function, "__code__", None)


def required_parameters(function: Any) -> tuple[str, ...]:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = code_of(function)
    return code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())] if code else ()


def is_stub(function: Any) -> bool:
    """Whether it only says `pass`, or that it is not implemented."""
    code = code_of(function)
    if code is None or any(part is not None and not isinstance(part, str) for part in code.co_consts):
        return False
    return code.co_names == ("NotImplementedError",) or not code.co_names and len(code.co_code) <= 6


def codes(thing: Any) -> Iterator[CodeType]:
    """All the code of a function, or of a class's own methods."""
    for part in vars(thing).values() if isinstance(thing, type) else [thing]:
        if code := part if isinstance(part, CodeType) else code_of(part):
            yield code
            for inner in code.co_consts:
                if isinstance(inner, CodeType):
                    yield from codes(inner)


def uses(thing: Any, module: ModuleType) -> set[int]:
    """The identities of what it names in its module, and of what those name. A base is no helper."""
    seen: set[int] = set()
    waiting = [thing]
    while waiting:
        for name in (name for code in codes(waiting.pop()) for name in code.co_names):
            if callable(found := vars(module).get(name)) and id(found) not in seen:
                seen.add(id(found))
                waiting.append(found)
    return seen - set(map(id, getattr(thing, "__mro__", [thing])))


def can_be_called(one: Any) -> bool:
    if not isinstance(one, type):
        return len(required_parameters(one)) <= 1
    build, play = (code_of(getattr(one, method)) for method in ("__init__", "play"))
    takes_its_number = build is not None and len(required_parameters(one.__init__)) <= 2  # type: ignore[misc]
    return takes_its_number and play is not None and play.co_argcount > 1


def player(module: ModuleType, functions: tuple[str, ...], has_classes: bool) -> str | None:
    """Each rule narrows the field, unless it would leave nobody."""
    field = {name: found for name in functions if callable(found := getattr(module, name, None))}
    for name, found in list(vars(module).items()) if has_classes else ():
        is_player = isinstance(found, type) and hasattr(found, "play") and found.__module__ != "recreo.courses"
        if is_player and found not in field.values():
            field[name] = found

    def others(one: Any) -> list[Any]:
        return [other for other in field.values() if other is not one]

    def size(one: Any) -> int:
        helpers = uses(one, module)
        parts = [one, *(found for found in vars(module).values() if id(found) in helpers)]
        return sum(len(code.co_code) for part in parts for code in codes(part))

    def is_sparring_partner(name: str, one: Any) -> bool:
        """By its name, and by being simpler: a Monte Carlo player may be called random too."""
        return bool(re.fullmatch(SPARRING_PARTNER, name)) and size(one) < max(map(size, others(one)))

    def is_only_a_base(one: Any) -> bool:
        heirs = [other for other in others(one) if one in getattr(other, "__mro__", ())]
        return bool(heirs) and (one.__name__ == "Player" or any(heir.play is one.play for heir in heirs))

    def is_heir(one: Any) -> bool:
        return any(base.__name__ == "Player" for base in getattr(one, "__mro__", ()))

    def takes_a_position(name: str, one: Any) -> bool:
        parameters = " ".join(required_parameters(getattr(one, "play", one)))
        return is_heir(one) or bool(re.search("game" if name == "choose" else A_BOARD, parameters))

    rules: list[Callable[[str, Any], bool]] = [
        lambda _, one: not is_stub(getattr(one, "play", one)),
        lambda _, one: can_be_called(one),
        lambda name, _: name in (*functions, "SmartPlayer") or "SmartPlayer" not in field,
        lambda _, one: not is_only_a_base(one),
        lambda _, one: not any(id(one) in uses(other, module) for other in others(one)),
        takes_a_position,
        lambda name, one: not is_sparring_partner(name, one),
        lambda _, one: getattr(one, "__module__", None) == module.__name__,
        lambda _, one: is_heir(one) or not isinstance(one, type),
        lambda name, _: name == "choose" and not has_classes,
    ]
    for rule in rules:
        if len(field) > 1:
            field = {name: one for name, one in field.items() if rule(name, one)} or field
    if len(field) > 1:
        raise Fault("unclear", ", ".join(field))
    return next(iter(field), None)
