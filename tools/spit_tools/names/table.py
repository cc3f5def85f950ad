"""The table of names at the head of a compiled module, as MicroPython's py/persistentcode.c reads it.

It follows four bytes, the count of names, and the count of constants. The code refers to a name by its place.
"""

_HEADER_BYTES = 4

Name = str | int  # A number stands for one of the names that every MicroPython has.


def names_in(code: bytes) -> list[Name]:
    return _split(code)[0]


def with_names(code: bytes, names: list[Name]) -> bytes:
    _, constants, rest = _split(code)
    entries = [
        _number(2 * name + 1)
        if isinstance(name, int)
        else _number(2 * len(name.encode())) + name.encode() + b"\0"
        for name in names
    ]
    return b"".join([code[:_HEADER_BYTES], _number(len(names)), _number(constants), *entries, rest])


def _split(code: bytes) -> tuple[list[Name], int, bytes]:
    count, at = _read_number(code, _HEADER_BYTES)
    constants, at = _read_number(code, at)
    names: list[Name] = []
    for _ in range(count):
        number, at = _read_number(code, at)
        length, is_built_in = divmod(number, 2)
        names.append(length if is_built_in else code[at : at + length].decode())
        at += 0 if is_built_in else length + 1
    return names, constants, code[at:]


# A number has seven bits in each byte, high ones first. Every byte but its last is 128 or more.


def _read_number(code: bytes, at: int) -> tuple[int, int]:
    number = 0
    while code[at] >= 128:
        number = (number + code[at] - 128) * 128
        at += 1
    return number + code[at], at + 1


def _number(number: int, more: int = 0) -> bytes:
    return (_number(number // 128, more=128) if number >= 128 else b"") + bytes([number % 128 + more])
