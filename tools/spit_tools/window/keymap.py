"""The keys that the players have chosen, remembered for each kind of board."""

import json
import os
import sys
from pathlib import Path

from spit.library.typed_words import plain_lines, quoted, unknown
from spit_tools.boards.model import Board
from spit_tools.errors import InputError, SpitError
from spit_tools.output import write_output
from spit_tools.typed_text import read_typed_text
from spit_tools.window.keyboard import CODE_OF_SCANCODE
from spit_tools.window.keys import DEFAULT_LAYOUT, LAYOUTS, key_codes, seat_buttons

OWN = "own"


class Keymap:
    def __init__(self, board: Board, path: Path) -> None:
        self._path = path
        self._kind = " and ".join(dict.fromkeys(kind for kind, _ in seat_buttons(board)))
        if len(board.seats) == 1:
            self._kind += " for one"
        self._layouts = {name: key_codes(board, name) for name in LAYOUTS["pad"]}
        self.gpios = list(self._layouts[DEFAULT_LAYOUT])
        self.layout = DEFAULT_LAYOUT
        try:
            saved = _read(path)
            if self._kind in saved:
                self._take(saved[self._kind])
        except InputError as error:
            print(f"spit: {error} The keys are the standard ones.", file=sys.stderr)

    @property
    def codes(self) -> dict[int, str]:
        """GPIO -> key."""
        return self._layouts[self.layout]

    def next_layout(self) -> None:
        names = list(self._layouts)
        self.layout = names[(names.index(self.layout) + 1) % len(names)]
        self._save()

    def choose(self, codes: list[str]) -> None:
        """One for each of `gpios`."""
        self._take_own(codes)
        self.layout = OWN
        self._save()

    def _take_own(self, codes: list[str]) -> None:
        if strange := [code for code in codes if code not in CODE_OF_SCANCODE.values()]:
            raise InputError(f"{self._path}: {quoted(strange[0])} is not the name of a key, as `KeyQ` is.")
        if not len(codes) == len(set(codes)) == len(self.gpios):
            raise InputError(f"{self._path}: `{OWN}` needs {len(self.gpios)} different keys.")
        self._layouts[OWN] = dict(zip(self.gpios, codes, strict=True))

    def _take(self, saved: object) -> None:
        match saved:
            case {"layout": str(layout), "own": list(own)}:
                if own:
                    self._take_own(own)
                if layout not in self._layouts:
                    raise InputError(f"{self._path}: {unknown('layout', layout, self._layouts)}")
                self.layout = layout
            case _:
                raise InputError(f"{self._path}: `{self._kind}` needs a `layout` and a list, `{OWN}`.")

    def _save(self) -> None:
        try:
            saved = _read(self._path)  # A file that can't be read is not written over either.
            saved[self._kind] = {"layout": self.layout, OWN: list(self._layouts.get(OWN, {}).values())}
            write_output(self._path, f"{json.dumps(saved, indent=2)}\n".encode())
        except SpitError as error:
            print(f"spit: {error} The keys won't be remembered.", file=sys.stderr)


def _read(path: Path) -> dict[str, object]:
    text = "\n".join(plain_lines(read_typed_text(path))) if os.path.lexists(path) else ""
    try:
        return {**json.loads(text.rstrip() or "{}")}
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno} is not JSON ({error.msg})"
    except RecursionError:
        cause = "its brackets are nested too deeply"
    except (TypeError, ValueError):
        cause = "it holds no keys"
    raise InputError(f"{path}: {cause}. Mend it or remove it.")
