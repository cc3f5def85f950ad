"""Typed values out of one section of a board file, with errors that name the file and the key."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from typing import NoReturn, TypeVar

from spit_tools.boards.pinout import PHYSICAL_PIN
from spit_tools.errors import InputError
from spit_tools.typed_text import quoted, unknown

Choice = TypeVar("Choice", int, str)

_PIN = re.compile(r"(?:gp(?:io)? ?)?([0-9]{1,3})")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_NO_PIN = ("-1", "\u22121", "none")
_SPELLINGS = {
    "color_order": "colour_order",
    "mirrored": "mirror",
    "piles_label": "pile_labels",
    "piles_labels": "pile_labels",
    "next_labels": "next_label",
    "play_labels": "play_label",
    **dict.fromkeys(("controller", "chip", "ic", "model", "panel", "type"), "driver"),
}
_LIKENESS_OF_A_TYPO = 0.7  # any lower, and keys that mean something else are offered


class Section:
    def __init__(self, file: str, prefix: str, values: dict[str, object]) -> None:
        self._file = file
        self._prefix = prefix
        self._values: dict[str, object] = {}
        self._typed_keys: dict[str, str] = {}
        self._pin_users: dict[int, str] = {}
        for typed_key, value in values.items():
            key = typed_key.strip().lower()
            key = _SPELLINGS.get(key, key)
            if key in self._values:
                self.refuse(key, "this key is given twice. Keep one.")
            self._values[key] = value
            self._typed_keys[key] = typed_key

    def allow_only(self, keys: Sequence[str]) -> "Section":
        for key, typed_key in self._typed_keys.items():
            if key not in keys:
                where = f", [{self._prefix[:-1]}]" if self._prefix else ""
                if near := difflib.get_close_matches(key, keys, cutoff=_LIKENESS_OF_A_TYPO):
                    raise InputError(f"{self._file}{where}: {unknown('key', typed_key, near)}")
                raise InputError(
                    f"{self._file}{where}: unknown key {quoted(typed_key)}. Use one of: {', '.join(keys)}."
                )
        return self

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def refuse(self, key: str, cause: str) -> NoReturn:
        raise InputError(f"{self._file}, {self._prefix}{key}: {cause}")

    def section(self, key: str, required: bool = True) -> "Section":
        values = self._values.get(key, None if required else {})
        if not isinstance(values, dict):
            self.refuse(key, f"the file needs a [{key}] section.")
        section = Section(self._file, key + ".", values)
        section._pin_users = self._pin_users
        return section

    def text(self, key: str, default: str) -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            self.refuse(key, f"{quoted(value)} must be text, in quotes.")
        return " ".join(value.split())

    def texts(self, key: str) -> list[str]:
        """One piece of text or a list of them, or none if the key is missing. A number counts as text."""
        value = self._values.get(key, [])
        values = value if isinstance(value, list) else [value]
        for each in values:
            if type(each) not in (str, int):
                self.refuse(key, f"{quoted(each)} must be text, in quotes.")
        return [" ".join(unicodedata.normalize("NFKC", str(each)).split()) for each in values]

    def word(self, key: str, default: str | None = None) -> str:
        """Any value, as lower-case text."""
        return _word(self._required(key) if default is None else self._values.get(key, default))

    def flag(self, key: str, default: bool) -> bool:
        return self.choice(key, ("true", "false"), _word(default)) == "true"

    def number(self, key: str, lowest: float, highest: float, default: float) -> float:
        value = self._values.get(key, default)
        if not (_NUMBER.fullmatch(_word(value)) and lowest <= float(_word(value)) <= highest):
            self.refuse(key, f"{quoted(value)} must be a number from {lowest} to {highest}.")
        return float(_word(value))

    def choice(self, key: str, choices: Sequence[Choice], default: Choice | None = None) -> Choice:
        value = self._required(key) if default is None else self._values.get(key, default)
        by_word = {str(choice): choice for choice in choices}
        if _word(value) not in by_word:
            self.refuse(key, f"{quoted(value)} must be {' or '.join(by_word)}.")
        return by_word[_word(value)]

    def pin(self, key: str) -> int:
        return self._claim_pin(key, self._required(key))

    def optional_pin(self, key: str) -> int | None:
        return None if self.word(key, "none") in _NO_PIN else self.pin(key)

    def pins(self, key: str, fewest: int, most: int) -> tuple[int, ...]:
        """One pin, or a list of them."""
        value = self._required(key) if fewest else self._values.get(key, [])
        values = value if isinstance(value, list) else [value]
        if not fewest:
            values = [each for each in values if _word(each) not in _NO_PIN]
        if not fewest <= len(values) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most}"
            self.refuse(key, f"this takes {wanted} pins, not {len(values)}.")
        return tuple(self._claim_pin(key, each) for each in values)

    def _required(self, key: str) -> object:
        if key not in self:
            self.refuse(key, "this key is missing.")
        return self._values[key]

    def _claim_pin(self, key: str, value: object) -> int:
        match = _PIN.fullmatch(_word(value))
        if not match:
            self.refuse(key, f'{quoted(value)} is not a pin. Write its GPIO number, as 2 or "GP2".')
        gpio = int(match[1])
        if gpio not in PHYSICAL_PIN:
            self.refuse(
                key,
                f"the Pico doesn't expose GP{gpio}. It has GP0 to GP22 and GP26 to GP28. "
                "Write the GPIO number, not the position on the header.",
            )
        if gpio in self._pin_users:
            self.refuse(key, f"GP{gpio} is already used by {self._pin_users[gpio]}.")
        self._pin_users[gpio] = self._prefix + key
        return gpio


def _word(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().lower()
