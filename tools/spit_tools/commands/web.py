"""`spit web`."""

import argparse

from spit_tools.commands import Commands, typed_path


def _web(args: argparse.Namespace) -> None:
    from spit_tools.web.bundle import write_page

    write_page(args.out)


def add_to(commands: Commands) -> None:
    web = commands.add_parser("web", help="write the game as one page, for any phone or laptop")
    web.add_argument(
        "--out",
        default="spit.html",
        type=typed_path,
        metavar="FILE",
        help="the page to write (default: spit.html)",
    )
    web.set_defaults(run=_web)
