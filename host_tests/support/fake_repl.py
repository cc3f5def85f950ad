"""A stand-in Pico for the flasher's tests: MicroPython's raw REPL over a real littlefs."""

import binascii
import builtins
import contextlib
import hashlib
import io
import socketserver
import threading
import zlib
from types import SimpleNamespace

import littlefs
import serial

from spit_tools.boards import load_board
from spit_tools.sim.circuit import Circuit
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.sandbox import Sandbox
from support.fake_machine import Machine

BLOCK = 4096
GEOMETRY = {"block_size": BLOCK, "read_size": 1024, "prog_size": 256, "cache_size": 1024}
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
GREETING = 'MicroPython v1.25.0; Raspberry Pi Pico with RP2040\nType "help()" for more information.\n>>> '
AT_THE_TITLE = "Spit started: crashes=0 held=0\n"
USB_BUFFER = 256
EXTENSIBLE = ("binascii", "hashlib", "io", "machine", "os", "time")
BUILT_INS = ("repr", "tuple", "getattr", "hasattr", "len", "range", "RuntimeError")
PICO = "Raspberry Pi Pico with RP2040"


class PowerCut(BaseException):
    pass


def _cooked(text):
    return text.replace("\n", "\r\n").encode()


class FakePico:
    """Code that it is sent runs in CPython, against the few MicroPython modules that the flasher may use."""

    def __init__(self, files=None, blocks=64, serial_number=b"\x01\x02"):
        self.name, self.version, self.platform, self.bytecode = "micropython", (1, 25, 0, ""), "rp2", 0x1306
        self.serial_number = serial_number
        self.resets = 0
        self.steps = 0  # changes made to the filesystem
        self.cut_at_step = None
        self.damage = lambda content: content
        self.chatter = ""  # what a soft timer prints, wherever it could on the chip
        self.interjections = 0  # how many more long prints a hard interrupt will print inside
        self.swallows = 0  # how many more Ctrl-Cs the running program will ignore
        self.boot_py_hangs = False
        self.game_says = AT_THE_TITLE  # what our main.py prints, before it runs for ever
        self.machine = Machine(lambda: self.serial_number, self._reset)
        self.model, self.heap_bytes = PICO, 246_000
        self.has_filesystem = True
        self.mounts = []  # the names of other drives, at the top level
        self.extra_free_blocks = 0
        self._flash = littlefs.UserContext(BLOCK * blocks)
        self._blocks = blocks
        self.power_on()
        for path, content in (files or {}).items():
            self.put(path, content)

    def power_on(self):
        self.fs = littlefs.LittleFS(self._flash, block_count=self._blocks, **GEOMETRY)
        self.powered = True
        self.cut_at_step = None
        self._mode = "running"
        self._code = bytearray()
        self._scheduling, self._schedulings = False, 0
        self._forget_variables()

    def put(self, path, content):
        if "/" in path:
            self.fs.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
        with self.fs.open("/" + path, "wb") as file:
            file.write(content)

    def files(self):
        found = {}
        for folder, _, names in self.fs.walk("/"):
            for name in names:
                with self.fs.open(f"{folder}/{name}", "rb") as file:
                    found[f"{folder}/{name}".lstrip("/")] = file.read()
        return found

    def folders(self):
        return {folder.lstrip("/") for folder, _, _ in self.fs.walk("/")} - {""}

    def receive(self, data):
        if self._mode == "raw" and min(data) > 5:
            self._code += data
            return self.chatter.encode()
        try:
            return b"".join(self._receive_byte(byte) for byte in data if self.powered)
        except PowerCut:
            self.powered = False
            return b""

    def _receive_byte(self, byte):
        if self._mode == "raw":
            return self._raw(byte)
        if byte == 3 and self._mode == "running" and self.swallows:
            self.swallows -= 1
        elif byte == 3:
            self._mode = "friendly"
            return b"KeyboardInterrupt: \r\n>>> "
        if byte == 1 and self._mode == "friendly":
            self._mode = "raw"
            self._code.clear()
            return RAW_BANNER
        if byte == 4 and self._mode == "friendly":
            return self._soft_reset()
        return b""

    def _raw(self, byte):
        if byte > 5 or byte in (0, 5):
            self._code.append(byte)
            return b""
        line, self._code = bytes(self._code), bytearray()
        if byte == 2:
            self._mode = "friendly"
            return _cooked("\n" + GREETING)
        if byte == 4 and line:
            return self._execute(line.decode())
        if byte == 4:
            return b"OK\r\n" + self._soft_reset()
        return RAW_BANNER if byte == 1 else b""

    def _soft_reset(self):
        """boot.py shares the REPL's variables. Only a friendly REPL runs main.py, if boot.py ended well."""
        self._forget_variables()
        files = self.files()
        output, traceback = self._run(files.get("boot.py", b""), "boot.py")
        said = "MPY: soft reboot\n" + output + traceback
        if self.boot_py_hangs:
            self._mode = "running"
        elif self._mode == "raw":
            return _cooked(said) + RAW_BANNER
        elif files.get("main.py", b"").startswith(b"# Spit") and not traceback:
            self._mode = "running"
            said += self.chatter + self.game_says + self.chatter
        else:
            said += GREETING
        return _cooked(said)

    def _execute(self, code):
        output, traceback = self._run(code, "<stdin>")
        return _cooked(self.chatter.join(("", "OK", output, "\x04", traceback, "\x04", ">", "")))

    def _run(self, code, name):
        self._output = io.StringIO()
        try:
            exec(code, self._variables)
        except Exception as error:
            is_files = isinstance(error, littlefs.LittleFSError)
            last = f"OSError: {-error.code}" if is_files else f"{type(error).__name__}: {error}"
            return self._output.getvalue(), f'Traceback (most recent call last):\n  File "{name}"\n{last}\n'
        return self._output.getvalue(), ""

    def _print(self, text):
        """A long print waits for USB, and lets timers run unless the scheduler itself is printing."""
        if len(text) > USB_BUFFER:
            noise = "" if self._scheduling else self.chatter
            if self.interjections:
                self.interjections -= 1
                noise += "x"
            text = text[:USB_BUFFER] + noise + text[USB_BUFFER:]
        print(text, file=self._output)

    def _schedule(self, function, argument):
        self._schedulings += 1
        if self.chatter and self._schedulings % 2:
            raise RuntimeError("schedule queue full")
        self._scheduling = True
        function(argument)
        self._scheduling = False

    def _forget_variables(self):
        own = {"print": self._print, "open": self._open} | {
            name: getattr(builtins, name) for name in BUILT_INS
        }
        self._built_ins = in_use = own | {"__import__": self._import}

        class BuiltIns:
            """Setting a name overrides it for all code, but the module still has the original."""

            __setattr__ = staticmethod(in_use.__setitem__)

        self._modules = self._own_modules() | {"builtins": BuiltIns()}
        vars(self._modules["builtins"]).update(own)
        self._variables = {"__builtins__": in_use}
        self._game = None

    def _import(self, name, scope=None, _=None, members=None, level=0):
        """A file on the path hides some of MicroPython's own modules."""
        sys = self._modules["sys"]
        if name in sys.modules:
            return sys.modules[name]
        if name.startswith("spit"):
            return self._import_the_game(name, members)
        endings = (".py", "/__init__.py") if name in EXTENSIBLE else ()
        for path in (f"{folder}/{name}{ending}" for folder in sys.path for ending in endings):
            if (source := self.files().get(path.lstrip("/"))) is not None:
                module = sys.modules[name] = SimpleNamespace(__builtins__=self._built_ins)
                exec(source, vars(module))
                return module
        return self._modules[name]

    def _import_the_game(self, name, members):
        """The simulator's stands in for whatever build the files hold."""
        if "" not in self._modules["sys"].path or "spit/code.bin" not in self.files():
            raise ImportError(f"no module named '{name}'")
        self._game = self._game or Sandbox(Circuit(load_board("pad")), MemoryDrive())
        for wanted in [f"{name}.{member}" for member in members] if members else [name]:
            self._game.load(wanted)
        return self._game.load(name if members else "spit")

    def _own_modules(self):
        implementation = SimpleNamespace(name=self.name, version=self.version, _mpy=self.bytecode)
        return {
            "sys": SimpleNamespace(
                implementation=implementation,
                platform=self.platform,
                path=["", ".frozen", "/lib"],
                modules={},
            ),
            "machine": self.machine,
            "gc": SimpleNamespace(
                collect=lambda: None, mem_free=lambda: self.heap_bytes - 6000, mem_alloc=lambda: 6000
            ),
            "micropython": SimpleNamespace(schedule=self._schedule),
            "time": SimpleNamespace(
                sleep_ms=lambda _: None,
                ticks_us=lambda: self._game.load("time").ticks_us(),
                ticks_diff=lambda end, start: end - start,
            ),
            "deflate": SimpleNamespace(
                ZLIB=2, DeflateIO=lambda stream, _: io.BytesIO(zlib.decompress(stream.read()))
            ),
            "os": SimpleNamespace(
                ilistdir=self._listing,
                umount=lambda path: self.mounts.remove(path[1:]),
                uname=lambda: SimpleNamespace(machine=self.model, version="v1.25.0"),
                statvfs=self._statvfs,
                mkdir=self._step(lambda path: littlefs.lfs.mkdir(self.fs.fs, path)),
                rmdir=self._step(lambda path: littlefs.lfs.remove(self.fs.fs, path)),
                remove=self._step(lambda path: littlefs.lfs.remove(self.fs.fs, path)),
                rename=self._step(lambda old, new: littlefs.lfs.rename(self.fs.fs, old, new)),
            ),
            "io": io,
            "binascii": binascii,
            "hashlib": hashlib,
        }

    def _listing(self, path):
        mounts = [(name, 0x4000, 0) for name in self.mounts if path == "/"]
        entries = self.fs.scandir(path) if self.has_filesystem else []
        return mounts + [(each.name, 0x4000 if each.type == 2 else 0x8000, 0, each.size) for each in entries]

    def _statvfs(self, _):
        free_blocks = self._blocks - self.fs.used_block_count + self.extra_free_blocks
        return (BLOCK, BLOCK, self._blocks, free_blocks) if self.has_filesystem else (0, 0, 0, 0)

    def _reset(self):
        self.resets += 1
        self._mode = "running"

    def _step(self, change):
        def counted(*arguments):
            if self.steps == self.cut_at_step:
                raise PowerCut
            self.steps += 1
            return change(*arguments)

        return counted

    def _open(self, path, mode):
        if mode == "rb":
            return self.fs.open(path, mode)
        # As on littlefs, a new file is empty until it is closed.
        self._step(self.put)(path[1:], b"")
        pieces = []
        return SimpleNamespace(
            write=self._step(pieces.append),
            close=self._step(lambda: self._store(path, self.damage(b"".join(pieces)))),
        )

    def _store(self, path, content):
        file = littlefs.lfs.file_open(self.fs.fs, path, "w")
        try:
            littlefs.lfs.file_write(self.fs.fs, file, content)
        finally:
            littlefs.lfs.file_close(self.fs.fs, file)


class FakePort:
    """A pyserial port wired straight to a FakePico, so that no test waits on a real one."""

    def __init__(self, pico):
        self._pico = pico
        self._incoming = bytearray()
        self.timeout = self.write_timeout = None

    def write(self, data):
        self._incoming += self._pico.receive(data)

    def read(self, count):
        self.inWaiting()
        data = bytes(self._incoming[:count])
        del self._incoming[:count]
        return data

    def inWaiting(self):
        if not self._pico.powered:
            raise serial.SerialException("device disconnected")
        return len(self._incoming)

    def reset_output_buffer(self):
        pass

    def isOpen(self):
        return True

    def close(self):
        pass


@contextlib.contextmanager
def served_on_loopback(pico):
    """Yield the socket:// URL of the Pico."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with contextlib.suppress(ConnectionError):
                while data := self.request.recv(BLOCK):
                    self.request.sendall(pico.receive(data))

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"socket://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
