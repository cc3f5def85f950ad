"""`spit play --watch`: the window in a process of its own, started afresh at each saved edit.

A new process loads the rules anew too, which the tools share with the firmware, and an edit that loops for
ever can't take the watcher with it. This module imports no firmware, so a broken one can't stop it.
"""

import contextlib
import multiprocessing
import signal
import sys
import time
import traceback
from collections.abc import MutableSequence
from importlib.util import cache_from_source
from multiprocessing.connection import Connection
from pathlib import Path

from spit_tools.art.letters import check_letters
from spit_tools.errors import InputError, SpitError
from spit_tools.locate import BOARDS_DIR, FIRMWARE_DIR, PACKAGE_DIR
from spit_tools.programs import PIP_INSTALL

_POLL_S = 0.15

Stamps = dict[Path, tuple[int, int]]


def _stamps(board: str) -> Stamps:
    """Editors' own files, which are hidden or have other endings, are left out."""
    files = [
        *PACKAGE_DIR.rglob("[!.]*.py"),
        *PACKAGE_DIR.rglob("[!.]*.bin"),
        *Path(__file__).parents[1].glob("geometry/[!.]*.py"),
        *BOARDS_DIR.glob("[!.]*.toml"),
    ]
    stamps: Stamps = {}
    for path in (*files, Path(board).expanduser()):
        with contextlib.suppress(OSError):  # some editors save by removing the file first
            if path.is_file():
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps


def _compiles(stamps: Stamps) -> bool:
    """A screen's file is loaded only when the screen is visited, which is late to hear of a typo."""
    for path in stamps:
        if path.suffix == ".py":
            try:
                compile(path.read_bytes(), path, "exec")
            except (SyntaxError, ValueError, OSError) as error:
                traceback.print_exception(error, limit=0)
                return False
    try:
        check_letters()
    except InputError as error:
        print(f"spit: {error}", file=sys.stderr)
        return False
    return True


def _show(board: str, seed: int | None, place: MutableSequence[int], ending: Connection) -> None:
    """The window's process. It sends None when it is closed, or else what went wrong."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the watcher hears Ctrl-C too, and ends this
    from spit_tools.boards import load_board
    from spit_tools.window.faults import FirmwareError
    from spit_tools.window.window import run_window

    try:
        run_window(load_board(board), seed, place)
        ending.send(None)
    except FirmwareError:
        pass
    except SpitError as error:
        ending.send((InputError if isinstance(error, InputError) else SpitError)(str(error)))


def _say(text: str) -> None:
    print(text, flush=True)


def _wait_for_an_edit(board: str, stamps: Stamps, ending: Connection | None = None) -> None:
    """Or for the window's process to end."""
    while _stamps(board) == stamps and not (ending and ending.poll()):
        time.sleep(_POLL_S)


def _run_once(board: str, seed: int | None, place: MutableSequence[int], stamps: Stamps) -> bool:
    """Until an edit or a fault. False if the window was closed."""
    ending, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("spawn").Process(target=_show, args=(board, seed, place, sender))
    process.start()
    sender.close()
    try:
        _wait_for_an_edit(board, stamps, ending)
        if ending.poll():
            if error := ending.recv():
                raise error
            return False
    except (EOFError, BrokenPipeError):  # it has printed its own traceback
        process.join()
    finally:
        process.kill()
        process.join()
        ending.close()
    return True


def watch(board: str, seed: int | None) -> None:
    here = Path.cwd() / "firmware"
    if (here / "spit").is_dir() and not here.samefile(FIRMWARE_DIR):
        _say(f"This `spit` has its own firmware. To play the one in {here}, run `{PIP_INSTALL} -e .` first.")
    _say(f"Watching {PACKAGE_DIR}. Close the window or press Ctrl-C to stop.")
    place = multiprocessing.get_context("spawn").RawArray("i", 4)
    stamps = first_stamps = _stamps(board)
    while True:
        try:
            if _compiles(stamps) and not _run_once(board, seed, place, stamps):
                return
        except InputError as error:
            if stamps is first_stamps:
                raise
            print(f"spit: {error}", file=sys.stderr)
        if _stamps(board) == stamps:
            _say("Mend that and save: the game will start again.")
            _wait_for_an_edit(board, stamps)
        time.sleep(_POLL_S)  # for the editor to finish writing
        before, stamps = stamps, _stamps(board)
        changed = sorted({path for path, _ in before.items() ^ stamps.items()})
        for path in changed:
            # Python's cache can't tell apart two edits of one length made within a second.
            with contextlib.suppress(OSError):
                Path(cache_from_source(path)).unlink()
        _say(f"Restarting for {', '.join(path.name for path in changed)}.")
