"""The ways in which editors and typists change a file without changing what it means."""

WAYS_OF_SAVING = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 from Notepad": lambda text: b"\xff\xfe" + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 big-endian": lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: ("# caf\xe9\n" + text).encode("cp1252"),
    "windows-1251": lambda text: ("# \u041f\u0440\u0438\u0432\u0435\u0442\n" + text).encode("cp1251"),
    "a zero-width space": lambda text: (text + "\u200b").encode(),
    "a comment of box-drawing": lambda text: ("# " + "\u2591\u2502\u2563" * 80 + "\n" + text).encode(
        "utf-16"
    ),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "stray spaces": lambda text: text.replace(" ", "   ").replace("\n", " \n  ").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n \n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "title case": lambda text: text.title().encode(),
}
