"""The `spit` command. Each subcommand imports its own module, so `spit replay` never loads pygame."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from spit.version import VERSION
from spit_tools.commands import install, play, typed_path, web
from spit_tools.errors import exit_status, explained


def _replay(args: argparse.Namespace) -> None:
    from spit_tools.records import replay_file

    print("\n".join(replay_file(args.file)))


def _boards(_: argparse.Namespace) -> None:
    from spit_tools.boards import board_listing

    print(board_listing())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spit", description="Spit, the two-player card race, on a Pico.")
    parser.add_argument("--version", action="version", version=f"spit {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    play.add_to(commands)
    web.add_to(commands)
    install.add_to(commands)

    replay = commands.add_parser("replay", help="apply a record's moves and print the position")
    replay.add_argument("file", type=typed_path, metavar="FILE")
    replay.set_defaults(run=_replay)

    commands.add_parser("boards", help="list the boards").set_defaults(run=_boards)
    return parser


def _flush_or_drop_output() -> None:
    """Output that can't be written would fail again, with a traceback, as Python exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path or a board's title may hold any letter
    try:
        status: int = args.run(args) or 0
        print(end="", flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        return 1
    except (Exception, KeyboardInterrupt) as error:
        print(f"spit: {explained(error)}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        return exit_status(error)
    finally:
        _flush_or_drop_output()
    return status
