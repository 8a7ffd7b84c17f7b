"""Writes values as docs/tracing.md says, without running any of the solution's code."""

from __future__ import annotations

import marshal
import sys
from collections import deque
from collections.abc import Iterable
from enum import Enum
from io import IOBase
from itertools import islice
from json import dumps
from types import MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any

MAX_DEPTH = 6
SEQUENCES = (list, tuple, deque, set, frozenset, bytes, bytearray, range)


def is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, (ModuleType, IOBase)))


class Values:
    def __init__(self, width: int) -> None:
        self.width = width
        # Most lists are as they were, or like another. `marshal` tells that at the speed of C.
        self.known: list[dict[bytes, str]] = [{} for _ in range(MAX_DEPTH)]
        # Each object is kept alive, so that no other takes its address.
        self.numbers: dict[int, tuple[int, object]] = {}
        self.open_objects: set[int] = set()

    def text(self, value: Any, depth: int = 0) -> str:
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() < 64 else "null"
        if kind is bool or kind is str:
            return dumps(value)
        if depth >= MAX_DEPTH:
            return "null"
        if kind is deque:
            return self.items(value, depth)
        if kind is not list and kind is not tuple:
            return self.other(value, depth)
        try:
            key = marshal.dumps(value[: self.width])
        except ValueError:  # It holds more than built-in values.
            return self.items(value, depth)
        known = self.known[depth]
        text = known.get(key)
        if text is None:
            text = known[key] = self.items(value, depth)
        return text

    def items(self, values: Iterable[Any], depth: int) -> str:
        text, inner = self.text, depth + 1
        # Most cells of a board are empty, and are not worth a call.
        empty = "[]" if inner < MAX_DEPTH else "null"
        texts = [
            empty if type(item) in (list, deque) and not item else text(item, inner)
            for item in islice(values, self.width)
        ]
        return f"[{','.join(texts)}]"

    def other(self, value: Any, depth: int) -> str:
        inner = depth + 1
        if isinstance(value, Enum):
            return self.text(value._value_, depth)
        if isinstance(value, dict):
            pairs = [f"[{self.text(k, inner)},{self.text(v, inner)}]" for k, v in dict.items(value)]
            return f'{{"#map":[{",".join(pairs)}]}}'
        if isinstance(value, tuple) and (names := getattr(type(value), "_fields", None)):
            return f"{{{','.join(self.fields(zip(names, value), inner))}}}"
        if type(value).__module__ == "__main__" and not isinstance(value, SEQUENCES):
            return self.instance(value, inner) if is_data(value) else "null"
        for sequence in SEQUENCES:
            if isinstance(value, sequence):
                return self.items(sequence.__iter__(value), depth)  # type: ignore[arg-type]
        if (array := sys.modules.get("array")) and isinstance(value, array.array):
            return self.items(value, depth)
        if (queue := sys.modules.get("queue")) and isinstance(value, queue.Queue):
            return self.items(value.queue, depth)
        if isinstance(value, SimpleNamespace):
            return self.instance(value, inner)
        return "null"

    def instance(self, value: object, inner: int) -> str:
        address = id(value)
        number, _ = self.numbers.setdefault(address, (len(self.numbers) + 1, value))
        parts = [f'"#":{number}']
        if address not in self.open_objects:
            self.open_objects.add(address)
            parts += self.fields(attributes_of(value), inner)
            self.open_objects.remove(address)
        return f"{{{','.join(parts)}}}"

    def fields(self, fields: Iterable[tuple[str, object]], inner: int) -> list[str]:
        return [f'"{name}":{self.text(value, inner)}' for name, value in fields if is_data(value)]


def attributes_of(value: object) -> Iterable[tuple[str, object]]:
    if not hasattr(type(value), "__slots__"):
        return vars(value).items()
    return [
        (name, getattr(value, name))
        for base in reversed(type(value).__mro__)
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType) and hasattr(value, name)
    ]
