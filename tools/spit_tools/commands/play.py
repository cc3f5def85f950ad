"""`spit play`."""

import argparse

from spit_tools.commands import BOARD_HELP, Commands, typed_path
from spit_tools.errors import InputError

_KEYS_HELP = (
    "The window shows the keys. F1 changes their layout, F2 lets you choose your own, and Esc pauses."
)


def _play(args: argparse.Namespace) -> None:
    if args.gif and not args.demo:
        raise InputError("--gif records the demo: add --demo.")
    if args.watch:
        from spit_tools.window.watch import watch

        watch(args.board, args.seed)
        return

    from spit_tools.art.letters import check_letters
    from spit_tools.boards import load_board

    check_letters()
    board = load_board(args.board)
    if args.demo:
        from spit_tools.people.demo import run_demo

        run_demo(board, 1 if args.seed is None else args.seed, args.gif)
    else:
        from spit_tools.window.window import run_window

        run_window(board, args.seed)


def add_to(commands: Commands) -> None:
    play = commands.add_parser("play", help="play in the simulator", epilog=_KEYS_HELP)
    play.add_argument("--board", default="pad", help=BOARD_HELP + " (default: pad)")
    how = play.add_mutually_exclusive_group()
    how.add_argument("--demo", action="store_true", help="two scripted players, no window")
    how.add_argument("--watch", action="store_true", help="restart whenever you save an edit to the firmware")
    play.add_argument("--seed", type=int, metavar="N", help="the same number gives the same deals")
    play.add_argument(
        "--gif", type=typed_path, metavar="FILE", help="with --demo: save the match as an animation"
    )
    play.set_defaults(run=_play)
