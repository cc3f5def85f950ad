"""A connected Pico and its files. Each operation is one round trip, or one for each 4 kB."""

import ast
import base64
import contextlib
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from spit.loader import LEAST_HEAP_BYTES, LEAST_HEAP_FROM_SOURCE_BYTES
from spit_tools.build import OLDEST_MICROPYTHON, dotted
from spit_tools.errors import SpitError
from spit_tools.flash.link import Link, importing, renaming, running_line
from spit_tools.flash.ports import REINSTALL
from spit_tools.manifest import DIGEST_BYTES
from spit_tools.programs import SPIT
from spit_tools.uf2 import RELEASE

# Each file is written here and then renamed, so no file is ever half of itself.
UPLOAD = "spit.part"

_BYTECODE_VERSION = 6
_CHUNK = 4096
_WINDOW_BITS = 12
_FOLDER_MODE = 0x4000
_REPLY = re.compile(r"spit>([0-9]+) ([^\r\n]*)")
_ASKINGS = 3

_IDENTIFY = """\
from builtins import *
import sys
i=sys.implementation
r=repr((i.name,i.version[:3],sys.platform,getattr(i,'_mpy',0)&255))
print('spit>%d %s'%(len(r.encode()),r))
"""

# Terse, because every byte of it crosses the link. A print that waits for USB lets timers run and print
# inside it, but not while the scheduler is busy, so `say` has the scheduler do the printing. It asks
# until that is done, because a fast timer can fill the queue.
_HELPERS = f"""\
{importing("os,io,binascii,hashlib,gc,time,machine,micropython")}\
def say(v):
 r=repr(v)
 todo=['spit>%d %s'%(len(r.encode()),r)]
 while todo:
  try:micropython.schedule(lambda _:todo and print(todo.pop()),0)
  except RuntimeError:pass
def walk(d,every):
 r=[]
 for e in os.ilistdir(d):
  p=d.rstrip('/')+'/'+e[0]
  r.append((p[1:],None if e[1]=={_FOLDER_MODE} else e[3]))
  if e[1]=={_FOLDER_MODE} and (every or p=='/spit'):r+=walk(p,1)
 return r
def digest(p):
 h=hashlib.sha256()
 with open(p,'rb') as f:
  while b:=f.read(1024):h.update(b)
 return binascii.hexlify(h.digest()[:{DIGEST_BYTES}])
def read(p,start,n):
 with open(p,'rb') as f:
  f.seek(start)
  return binascii.b2a_base64(f.read(n))
def w(b):
 import deflate
 f.write(deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(b)),deflate.ZLIB).read())
"""


@dataclass(frozen=True)
class Contents:
    """Paths have no leading slash."""

    sizes: dict[str, int]
    folders: set[str]
    block_size: int
    blocks: int
    free_blocks: int


class NoFilesystemError(SpitError):
    def __init__(self, port: str) -> None:
        mounting = "import os, rp2, vfs; vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), '/')"
        super().__init__(
            "the Pico has no filesystem mounted at /, so no file can be read or written. "
            "If your boot.py unmounts it, rename that: "
            f"{running_line(port, mounting + '; ' + renaming('boot.py'))}\n"
            f"Otherwise this MicroPython may be for another board. {REINSTALL}"
        )


class Pico:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.port = link.port
        name, version, platform, self._bytecode_version = self._reply(_IDENTIFY)
        self.version: tuple[int, ...] = tuple(version)
        if name == "circuitpython":
            raise SpitError(f"the board on {link.port} runs CircuitPython, not MicroPython. {REINSTALL}")
        if (name, platform) != ("micropython", "rp2"):
            raise SpitError(
                f"the board on {link.port} is not a Pico: it runs {name} for {platform}. "
                "Nothing on it was changed. Check --port."
            )
        link.run(_HELPERS)
        self.model: str = self.value("os.uname().machine")
        self.heap_bytes: int = self.value("gc.collect() or gc.mem_free()+gc.mem_alloc()")

    @property
    def runs_pico_w_micropython(self) -> bool:
        """A Pico W that runs the plain Pico's calls itself a Pico."""
        return self.model.endswith("Pico W with RP2040")

    def unfit_for_spit(self, source: bool) -> str | None:
        """Why its MicroPython won't do for a source build or a compiled one, and what to do about that."""
        needed_bytes = LEAST_HEAP_FROM_SOURCE_BYTES if source else LEAST_HEAP_BYTES
        small_heap = f"a heap of {self.heap_bytes // 1000} kB is too small: Spit needs {needed_bytes // 1000}"
        if self.runs_pico_w_micropython and self.heap_bytes < needed_bytes:
            return (
                f"{small_heap}. To install the plain Pico's MicroPython, and keep your files, "
                f"run `{SPIT} flash`."
            )
        version, oldest = dotted(self.version), dotted(OLDEST_MICROPYTHON)
        if self.version < OLDEST_MICROPYTHON:
            return f"MicroPython {version} is too old: Spit needs {oldest} or later. {REINSTALL}"
        if self._bytecode_version != _BYTECODE_VERSION:
            return f"MicroPython {version} can't load the bytecode that Spit is built to. {REINSTALL}"
        if self.heap_bytes < LEAST_HEAP_BYTES:
            return f"{small_heap}, as the official MicroPython has. {REINSTALL}"
        if self.heap_bytes < needed_bytes:
            return (
                f"{small_heap} to run from source. For the compiled game, run `{SPIT} flash` without "
                f"--source. For the source, install MicroPython {RELEASE.partition('-v')[2]}. {REINSTALL}"
            )
        return None

    def watch_start(self, until: re.Pattern[str]) -> str:
        """What the Pico prints as it starts. If that comes to match `until`, it is stopped again."""
        output = self._link.run_main(until)
        if until.search(output):
            self._link.interrupt()
            self.run(_HELPERS)
        return output

    def run(self, code: str) -> None:
        self._link.run(code)

    def unique_id(self) -> str:
        return bytes(self.value("machine.unique_id()")).hex()

    def leave_for_bootsel(self) -> None:
        """The port is closed at once, so that the Pico can have the same one when it comes back."""
        self._link.restart("bootloader")
        self._link.close()

    def unmount_other_drives(self) -> None:
        """Such as a card that boot.py has mounted. A listing gives a mount no size."""
        self.run("for e in [e for e in os.ilistdir('/') if len(e)<4]:os.umount('/'+e[0])")

    def contents(self, everything: bool = False) -> Contents:
        """Without `everything`, only the top level and what is under /spit."""
        entries, filesystem = self.value(f"(walk('/',{everything}),tuple(os.statvfs('/')))")
        if not filesystem[0]:
            raise NoFilesystemError(self.port)
        return Contents(
            sizes={path: size for path, size in entries if size is not None},
            folders={path for path, size in entries if size is None},
            block_size=filesystem[0],
            blocks=filesystem[2],
            free_blocks=filesystem[3],
        )

    def digests(self, paths: list[str]) -> dict[str, str]:
        found = self.value(f"[digest('/'+p) for p in {paths!r}]")
        return {path: each.decode() for path, each in zip(paths, found, strict=True)}

    def digest(self, path: str) -> str:
        return self.digests([path])[path]

    def read(self, path: str, count: int) -> bytes:
        """Up to `count` bytes from the start of the file."""
        return b"".join(
            base64.b64decode(self.value(f"read({'/' + path!r},{start},{min(_CHUNK, count - start)})"))
            for start in range(0, count, _CHUNK)
        )

    def write(self, path: str, content: bytes) -> None:
        steps = [_write_step(content[start : start + _CHUNK]) for start in range(0, len(content), _CHUNK)]
        steps = steps or [""]
        steps[0] = f"f=open('/{UPLOAD}','wb')\n{steps[0]}"
        steps[-1] += f"f.close()\nos.rename('/{UPLOAD}',{'/' + path!r})"
        for step in steps:
            self._link.run(step)

    def rename(self, old: str, new: str) -> None:
        self._link.run(f"os.rename({'/' + old!r},{'/' + new!r})")

    def remove_files(self, paths: Iterable[str]) -> None:
        self._each("remove", list(paths))

    def make_folders(self, paths: Iterable[str]) -> None:
        self._each("mkdir", sorted(paths))

    def remove_folders(self, paths: Iterable[str]) -> None:
        self._each("rmdir", sorted(paths, reverse=True))

    def _each(self, function: str, paths: list[str]) -> None:
        if paths:
            self._link.run(f"for p in {paths!r}:os.{function}('/'+p)")

    def value(self, expression: str) -> Any:  # noqa: ANN401
        return self._reply(f"say({expression})")

    def _reply(self, code: str) -> Any:  # noqa: ANN401
        """A reply has a mark and its length, because a program that boot.py started may be printing too."""
        for _ in range(_ASKINGS):
            reply = _REPLY.search(self._link.run(code))
            if reply and int(reply[1]) == len(reply[2].encode()):
                with contextlib.suppress(SyntaxError, ValueError):
                    return ast.literal_eval(reply[2])
        raise SpitError(
            f"the reply from {self._link.port} was garbled. Close any other program that uses the port. "
            "If your boot.py starts something that prints, rename it. Then run the command again."
        )


def _write_step(chunk: bytes) -> str:
    return f"w({base64.b64encode(zlib.compress(chunk, 9, _WINDOW_BITS))!r})\n"


@contextlib.contextmanager
def connected(port: str) -> Iterator[Pico]:
    """Stop the Pico's program for a while. It restarts afterwards, after a refusal too."""
    with contextlib.closing(Link(port)) as link:
        link.interrupt()
        pico = Pico(link)
        try:
            yield pico
        except SpitError:
            with contextlib.suppress(SpitError):
                link.restart()
            raise
        link.restart()
