"""The `spit` command. Each subcommand imports its own module, so `spit replay` never loads pygame."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from spit_tools.errors import InputError, SpitError

_BOARD_HELP = "a name from `spit boards`, or the path of your own board file"
_PORT_HELP = "the Pico's port, in any form that mpremote takes (default: find it)"


def _play(args: argparse.Namespace) -> None:
    from spit_tools.boards import load_board

    if args.gif and not args.demo:
        raise InputError("--gif records the demo: add --demo.")
    board = load_board(args.board)
    if args.demo:
        from spit_tools.sim.demo import run_demo

        run_demo(board, 1 if args.seed is None else args.seed, args.gif)
    else:
        from spit_tools.sim.window import run_window

        run_window(board, args.seed)


def _flash(args: argparse.Namespace) -> None:
    from spit_tools import flash

    if args.uninstall:
        flash.uninstall(args.port)
    else:
        flash.install(args.board, args.port)


def _log(args: argparse.Namespace) -> None:
    from spit_tools import flash

    flash.show_log(args.port)


def _build(args: argparse.Namespace) -> None:
    from spit_tools.boards import load_board
    from spit_tools.build import write_build

    write_build(load_board(args.board), args.out, source=args.source)


def _replay(args: argparse.Namespace) -> None:
    from spit_tools.records import replay_file

    print("\n".join(replay_file(args.file)))


def _boards(_: argparse.Namespace) -> None:
    from spit_tools.boards import board_listing

    print(board_listing())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spit", description="Spit, the two-player card race, on a Pico.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    play = commands.add_parser("play", help="play in the simulator")
    play.add_argument("--board", default="pad", help=_BOARD_HELP + " (default: pad)")
    play.add_argument("--demo", action="store_true", help="two scripted players, no window")
    play.add_argument("--seed", type=int, metavar="N", help="the same number gives the same deals")
    play.add_argument("--gif", type=Path, metavar="FILE", help="with --demo: save the match as an animation")
    play.set_defaults(run=_play)

    flash = commands.add_parser("flash", help="put the game on a Pico")
    what = flash.add_mutually_exclusive_group()
    what.add_argument("--board", help=_BOARD_HELP + " (default: as last time, or ask)")
    what.add_argument("--uninstall", action="store_true", help="remove the game and put back your main.py")
    flash.add_argument("--port", help=_PORT_HELP)
    flash.set_defaults(run=_flash)

    build = commands.add_parser("build", help="write the files that flash puts on the Pico")
    build.add_argument("--board", required=True, help=_BOARD_HELP)
    build.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write")
    build.add_argument("--source", action="store_true", help="readable .py files, not compiled .mpy")
    build.set_defaults(run=_build)

    replay = commands.add_parser("replay", help="apply a record's moves and print the position")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.set_defaults(run=_replay)

    log = commands.add_parser("log", help="print the Pico's crash log")
    log.add_argument("--port", help=_PORT_HELP)
    log.set_defaults(run=_log)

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
        args.run(args)
        print(end="", flush=True)
    except SpitError as error:
        print(f"spit: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        print("spit: interrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"spit: {place}{error.strerror or error}.", file=sys.stderr)
        return 1
    finally:
        _flush_or_drop_output()
    return 0
