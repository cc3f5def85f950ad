"""`spit flash`, `spit build` and `spit log`."""

import argparse
from pathlib import Path

from spit_tools.commands import BOARD_HELP, Commands

_PORT_HELP = "the Pico's port, in any form that mpremote takes (default: find it)"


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


def add_to(commands: Commands) -> None:
    flash = commands.add_parser("flash", help="put the game on a Pico")
    what = flash.add_mutually_exclusive_group()
    what.add_argument("--board", help=BOARD_HELP + " (default: as last time, or ask)")
    what.add_argument("--uninstall", action="store_true", help="remove the game and put back your main.py")
    flash.add_argument("--port", help=_PORT_HELP)
    flash.set_defaults(run=_flash)

    build = commands.add_parser("build", help="write the files that flash puts on the Pico")
    build.add_argument("--board", required=True, help=BOARD_HELP)
    build.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write")
    build.add_argument("--source", action="store_true", help="readable .py files, not compiled .mpy")
    build.set_defaults(run=_build)

    log = commands.add_parser("log", help="print the Pico's crash log")
    log.add_argument("--port", help=_PORT_HELP)
    log.set_defaults(run=_log)
