"""`spit flash`, `spit build`, `spit log` and `spit check`."""

import argparse
import importlib.util

from spit_tools.commands import BOARD_HELP, Commands, typed_path
from spit_tools.errors import InputError, SpitError
from spit_tools.programs import PIP_INSTALL, SPIT

_PORT_HELP = "the Pico's port, in any form that mpremote takes (default: find it)"
_SOURCE_HELP = "readable .py files, not compiled .mpy"
# The MicroPython for each model. A Pico W's own leaves too small a heap.
_MODELS = {"pico": "RPI_PICO", "pico-w": "RPI_PICO", "pico2": "RPI_PICO2", "pico2-w": "RPI_PICO2_W"}


def _model(typed: str) -> str:
    """As the box or MicroPython spells it, too: `Pico 2 W`, `RPI_PICO2_W`."""
    letters = "".join(filter(str.isalnum, typed.lower())).removeprefix("rpi")
    return next((name for name in _MODELS if name.replace("-", "") == letters), typed)


def _flash(args: argparse.Namespace) -> None:
    from spit_tools import flash

    if args.uninstall and (args.source or args.model):
        raise InputError("--uninstall installs nothing, so it takes neither --source nor --model.")
    if args.all and args.uninstall:
        flash.uninstall_all()
    elif args.all:
        flash.install_all(args.board, args.source, _MODELS.get(args.model))
    elif args.uninstall:
        flash.uninstall(args.port)
    else:
        flash.install(args.board, args.port, args.source, _MODELS.get(args.model))


def _log(args: argparse.Namespace) -> None:
    from spit_tools import flash

    flash.show_log(args.port)


def _check(args: argparse.Namespace) -> int:
    from spit_tools import flash

    return 0 if flash.check(args.port) else 1


def _build(args: argparse.Namespace) -> None:
    from spit_tools.boards import load_board
    from spit_tools.build import write_build

    if args.uf2 and not args.model:
        raise InputError(f"--uf2 needs --model, to choose its MicroPython: {', '.join(_MODELS)}.")
    if args.out and args.model and not args.source:
        raise InputError("--model goes with --uf2. The files suit every model.")
    if args.uf2:
        if not importlib.util.find_spec("littlefs"):
            raise SpitError(
                "--uf2 needs littlefs-python, which has no wheel for Python 3.15 or for 32-bit Arm. With a C "
                "compiler (on Debian: sudo apt install build-essential python3-dev), install it with "
                f"`{PIP_INSTALL} littlefs-python`. `{SPIT} flash` works without it."
            )
        from spit_tools.image.one_file import write_uf2

        write_uf2(load_board(args.board), _MODELS[args.model], args.uf2, source=args.source)
    else:
        write_build(load_board(args.board), args.out, args.source)
        if args.model == "pico-w":
            print(f"A Pico W runs them only on the plain Pico's MicroPython, which `{SPIT} flash` installs.")


def add_to(commands: Commands) -> None:
    flash = commands.add_parser("flash", help="put the game on a Pico")
    what = flash.add_mutually_exclusive_group()
    what.add_argument("--board", help=BOARD_HELP + " (default: as last time, or ask)")
    what.add_argument("--uninstall", action="store_true", help="remove the game and put back your main.py")
    where = flash.add_mutually_exclusive_group()
    where.add_argument("--port", help=_PORT_HELP)
    where.add_argument("--all", action="store_true", help="every attached Pico, with a result for each")
    flash.add_argument("--source", action="store_true", help=_SOURCE_HELP + ", to edit on the Pico")
    flash.add_argument(
        "--model",
        type=_model,
        choices=_MODELS,
        help="what a Pico in BOOTSEL mode is (default: ask if need be)",
    )
    flash.set_defaults(run=_flash)

    build = commands.add_parser("build", help="write the game as files, or as one UF2 to drag onto a Pico")
    build.add_argument("--board", required=True, help=BOARD_HELP)
    form = build.add_mutually_exclusive_group(required=True)
    form.add_argument(
        "--out", type=typed_path, metavar="DIR", help="a folder for the files that flash copies"
    )
    form.add_argument(
        "--uf2",
        type=typed_path,
        metavar="FILE",
        help="MicroPython and the game as one file, which replaces everything on a Pico",
    )
    build.add_argument("--model", type=_model, choices=_MODELS, help="the Pico that --uf2 is for")
    build.add_argument("--source", action="store_true", help=_SOURCE_HELP)
    build.set_defaults(run=_build)

    log = commands.add_parser("log", help="print the Pico's crash log")
    log.add_argument("--port", help=_PORT_HELP)
    log.set_defaults(run=_log)

    check = commands.add_parser("check", help="examine a Pico, and print a report to paste into a bug report")
    check.add_argument("--port", help=_PORT_HELP)
    check.set_defaults(run=_check)
