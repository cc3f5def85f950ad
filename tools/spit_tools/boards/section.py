"""Typed values out of one section of a board file.

A value that is refused is noted among the file's faults, and a stand-in is returned so that reading can go
on. A check of one key against another first asks whether both are `sound`.
"""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from spit.library.typed_words import quoted
from spit_tools.boards.faults import UNREADABLE, Faults
from spit_tools.boards.pinout import LAST_GPIO
from spit_tools.boards.spellings import key_meant

Choice = TypeVar("Choice", int, str)

_PIN = re.compile(r"(?:gp(?:io)?[ _]?)?([0-9]{1,3})")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_NO_PIN = ("-1", "\u22121", "none", "nc", "n/c", "false", "")
_LIKENESS_OF_A_TYPO = 0.7  # any lower, and keys that mean something else are offered


class Section:
    def __init__(self, faults: Faults, prefix: str, values: dict[str, object]) -> None:
        self._faults = faults
        self._prefix = prefix
        self._values: dict[str, object] = {}
        self._typed_keys: dict[str, str] = {}
        self._refused: set[str] = set()
        self.pin_users: dict[int, str] = {}  # GPIO -> its place, for the whole file
        for typed_key, value in values.items():
            key = key_meant(typed_key)
            if key in self._values:
                self.refuse(
                    key, f"this key is given twice, the second time as {quoted(typed_key)}. Keep one."
                )
                continue
            self._values[key] = value
            self._typed_keys[key] = typed_key
            if value == UNREADABLE:
                self._refused.add(key)

    def allow_only(self, keys: Sequence[str], unlisted: Sequence[str] = ()) -> "Section":
        """The `unlisted` keys are allowed too, but never suggested."""
        for key in self._values:
            if key in keys or key in unlisted:
                continue
            near = difflib.get_close_matches(key, [*{*keys} - {*self._values}], 1, _LIKENESS_OF_A_TYPO)
            if key.startswith("backlight_"):
                self.refuse(key, 'unknown key. Delete it, or if low lights it, write `backlight_on = "low"`.')
            elif near:
                self.refuse(key, f"unknown key. Did you mean `{near[0]}`?")
                self._refused.add(near[0])  # That it is missing is the same fault.
            else:
                self.refuse(key, f"unknown key. Delete it, or use one of: {', '.join(keys)}.")
        return self

    def __contains__(self, key: str) -> bool:
        """True also if a key that was refused seems to be a misspelling of it."""
        return key in self._values or key in self._refused

    def sound(self, *keys: str) -> bool:
        return self._refused.isdisjoint(keys)

    def refuse(self, key: str, cause: str) -> None:
        if key not in self._refused:
            self._refused.add(key)
            self._faults.add(self._place(key), cause)

    def section(self, key: str, required: bool = True) -> "Section":
        values = self._values.get(key, None if required else {})
        if not isinstance(values, dict):
            self.refuse(key, f"the file needs a [{key}] section.")
            return Section(Faults(""), "", {})  # What it lacks is not worth telling.
        section = Section(self._faults, self._place(key) + ".", values)
        section.pin_users = self.pin_users
        return section

    def text(self, key: str, default: str) -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            self.refuse(key, f"{quoted(value)} must be text, in quotes.")
        return " ".join(str(value).split())

    def texts(self, key: str) -> list[str]:
        """One piece of text or a list of them, or none if the key is missing. A number counts as text."""
        values = _listed(self._values.get(key, []))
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
        if _NUMBER.fullmatch(_word(value)) and lowest <= float(_word(value)) <= highest:
            return float(_word(value))
        self.refuse(key, f"{quoted(value)} must be a number from {lowest} to {highest}.")
        return default

    def choice(self, key: str, choices: Sequence[Choice], default: Choice) -> Choice:
        value = self._values.get(key, default)
        by_word = {str(choice): choice for choice in choices}
        if _word(value) not in by_word:
            self.refuse(key, f"{quoted(value)} must be {' or '.join(by_word)}.")
        return by_word.get(_word(value), default)

    def pin(self, key: str) -> int:
        return self._claim_pin(key, self._required(key))

    def optional_pin(self, key: str, tied_to: Sequence[str] = ()) -> int | None:
        """`tied_to` names what else the line may be wired to, which also means that it has no pin."""
        word = self.word(key, "none")
        if word in _NO_PIN or word in tied_to:
            return None
        return self._claim_pin(key, self._values[key], " If it is wired to no GPIO, delete the line.")

    def pins(self, key: str, fewest: int, most: int) -> tuple[int, ...]:
        """One pin, or a list of them."""
        values = _listed(self._required(key) if fewest else self._values.get(key, []))
        if not fewest:
            values = [each for each in values if _word(each) not in _NO_PIN]
        if not fewest <= len(values) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most}"
            self.refuse(key, f"this takes {wanted} pins, not {len(values)}.")
        if not self.sound(key):
            return ()
        causes = [self._claim(key, each) for each in values]
        if any(causes):
            self.refuse(key, " ".join(dict.fromkeys(filter(None, causes))))
        return tuple(map(_gpio, values))

    def _place(self, key: str) -> str:
        return self._prefix + quoted(self._typed_keys.get(key, key)).strip("`")

    def _required(self, key: str) -> object:
        if key not in self._values:
            self.refuse(key, "this key is missing.")
        return self._values.get(key)

    def _claim_pin(self, key: str, value: object, advice_if_no_gpio: str = "") -> int:
        if cause := self._claim(key, value):
            self.refuse(key, cause if _gpio(value) in self.pin_users else cause + advice_if_no_gpio)
        return _gpio(value)

    def _claim(self, key: str, value: object) -> str | None:
        """Take a pin for that key, or return why it can't be had."""
        gpio = _gpio(value)
        if gpio < 0:
            return f'{quoted(value)} is not a pin. Write its GPIO number, as 2 or "GP2".'
        if gpio > LAST_GPIO:
            return (
                f"there is no GP{gpio}: the last is GP{LAST_GPIO}. "
                "Write the GPIO number, not the position on the header."
            )
        if gpio in self.pin_users:
            return f"GP{gpio} is already used by {self.pin_users[gpio]}."
        self.pin_users[gpio] = self._place(key)
        return None


def _gpio(value: object) -> int:
    """Returns -1 for what is no pin."""
    match = _PIN.fullmatch(_word(value))
    return int(match[1]) if match else -1


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _word(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().lower()
