"""Saves as bytes."""

import json
import struct
import zlib


def sealed(content):
    return content + struct.pack("<I", zlib.crc32(content))


def entries_of(save):
    lines = [line.split(b" ", 1) for line in save[5:-4].splitlines()]
    return {name.decode(): json.loads(text) for name, text in lines}


def format_2(document):
    return sealed(b"SPIT\x02" + json.dumps(document).encode())


def format_3(entries):
    return sealed(b"SPIT\x03" + "".join(f"{name} {json.dumps(entries[name])}\n" for name in entries).encode())
