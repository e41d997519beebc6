"""The standard modules that a game can import. It has no files, so all are loaded now."""

import codecs
from importlib import import_module

# fmt: off
MODULES = [
    "abc", "array", "base64", "bisect", "calendar", "cmath", "collections", "colorsys",
    "contextlib", "copy", "csv", "dataclasses", "datetime", "decimal", "difflib", "enum",
    "fractions", "functools", "graphlib", "heapq", "io", "itertools", "json", "logging", "math",
    "numbers", "operator", "os", "pathlib", "pprint", "queue", "random", "re", "statistics",
    "string", "struct", "sys", "textwrap", "time", "types", "typing", "unicodedata",
]
# fmt: on
# What those, and the language itself, would import on first use.
_INDIRECT = ["__future__", "_strptime", "collections.abc", "string.templatelib", "warnings"]
_CODECS = ["ascii", "cp1252", "latin-1", "unicode-escape", "utf-8-sig", "utf-16"]


def load() -> None:
    for name in MODULES + _INDIRECT:
        import_module(name)
    for name in _CODECS:
        codecs.lookup(name)
