"""Lets a game import its own modules, which the host has handed over as texts."""

import ast
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from . import loops


class Importer:
    """A finder and a loader, for `sys.meta_path`."""

    def __init__(self, files: Mapping[str, str], turn: Callable[[], None]) -> None:
        self._files = files
        self._turn = turn

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = any(file.startswith(f"{stem}/") for file in self._files)
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if not is_package and file not in self._files:
            return None
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python then makes a plain one."""

    def exec_module(self, module: ModuleType) -> None:
        file = module.__spec__ and module.__spec__.origin
        if file and file in self._files:
            self.run(module, file)

    def run(self, module: ModuleType, file: str) -> None:
        """Runs `file` as `module`."""
        tree = ast.parse(self._files[file], file)
        loops.watch(tree)
        vars(module).update({"__file__": file, loops.TURN: self._turn})
        exec(compile(tree, file, "exec"), vars(module))
