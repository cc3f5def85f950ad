"""Loads the unmodified firmware with MicroPython's modules faked.

Each sandbox has its own copy of all but `rules` and `play`, which need no fakes, so the tools share them.
"""

import builtins
import importlib
import io
import json
import os
import sys
import traceback
from array import array
from collections.abc import Mapping
from functools import cache
from types import CodeType, ModuleType, SimpleNamespace
from typing import IO, Any, NamedTuple

from spit_tools.boards import device_config
from spit_tools.geometry.packing import GEOMETRY_FILE, packed_geometry
from spit_tools.locate import FIRMWARE_DIR
from spit_tools.sim.circuit import Circuit
from spit_tools.sim.drive import Drive
from spit_tools.sim.fakes import fake_machine, fake_time
from spit_tools.sim.viper import viper

_PICO_HEAP_BYTES = 246_000
_NEED_NO_FAKES = ("spit.rules", "spit.play", "array", "binascii", "collections", "io", "json", "struct")


@cache
def _code(name: str) -> CodeType:
    path = FIRMWARE_DIR.joinpath(*name.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if not path.is_file():
        raise ModuleNotFoundError(name)
    return compile(path.read_text(encoding="utf-8"), path, "exec")


def _ptr8(buffer: Any) -> Any:
    return buffer.encode() if isinstance(buffer, str) else buffer


def _ptr16(buffer: Any) -> Any:
    return buffer if isinstance(buffer, array) else memoryview(buffer)[: len(buffer) & ~1].cast("H")


class _Address(NamedTuple):
    """What viper's uint() makes of a pointer. Adding bytes to it gives the rest of its buffer."""

    buffer: memoryview

    def __add__(self, offset: Any) -> Any:
        return memoryview(self.buffer).cast("B")[offset:]


def _ptr32(buffer: Any) -> Any:
    return buffer if isinstance(buffer, array) else memoryview(buffer).cast("I")


def _print_exception(error: BaseException, file: IO[str]) -> None:
    traceback.print_exception(error, file=file)


class Sandbox:
    def __init__(
        self,
        circuit: Circuit,
        drive: Drive,
        key_labels: Mapping[int, str] | None = None,
    ) -> None:
        """With `key_labels`, the firmware is told that it is simulated."""
        self._circuit = circuit
        self._drive = drive
        self._key_labels = key_labels
        self._modules: dict[str, Any] = {
            "machine": fake_machine(circuit),
            "time": fake_time(circuit),
            "micropython": SimpleNamespace(const=lambda value: value, viper=viper),
            "gc": SimpleNamespace(
                collect=lambda: None,
                threshold=lambda _: None,
                mem_free=lambda: _PICO_HEAP_BYTES,
                mem_alloc=lambda: 0,
            ),
            "os": SimpleNamespace(
                urandom=os.urandom,
                rename=drive.rename,
                remove=drive.remove,
                stat=lambda path: (0,) * 6 + (drive.size(path),),
            ),
        }
        self._modules["sys"] = SimpleNamespace(
            implementation=sys.implementation, modules=self._modules, print_exception=_print_exception
        )
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "open": self._open,
            "ptr8": _ptr8,
            "ptr16": _ptr16,
            "ptr32": _ptr32,
            "uint": _Address,
        }

    def load(self, name: str) -> Any:
        if name not in self._modules:
            if name.startswith(_NEED_NO_FAKES):
                return importlib.import_module(name)
            code = _code(name)
            module = self._modules[name] = ModuleType(name)
            module.__file__ = name + ".mpy"  # The loader then does as it does in a compiled build.
            module.__dict__["__builtins__"] = self._builtins
            if code.co_filename.endswith("__init__.py"):
                module.__path__ = []
            try:
                exec(code, module.__dict__)
            except BaseException:
                del self._modules[name]
                raise
            if "." in name:
                package, _, own_name = name.rpartition(".")
                setattr(self.load(package), own_name, module)
        return self._modules[name]

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        names: tuple[str, ...] | None = None,
        _level: int = 0,
    ) -> Any:
        module = self.load(name)
        for wanted in names or ():
            if not hasattr(module, wanted):
                self.load(f"{name}.{wanted}")
        return module

    def _open(self, path: str, mode: str = "r") -> IO[Any]:
        if path == "spit/board.json":
            config = device_config(self._circuit.board, simulated=self._key_labels is not None)
            if self._key_labels:
                config["key_labels"] = [self._key_labels.get(button[0], "") for button in config["buttons"]]
            return io.StringIO(json.dumps(config))
        if path == GEOMETRY_FILE:
            return io.BytesIO(packed_geometry(self._circuit.board))
        if path.startswith("spit/"):
            return (FIRMWARE_DIR / path).open("rb")
        return self._drive.open(path, mode)
