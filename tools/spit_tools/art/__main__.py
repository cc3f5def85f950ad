"""Writes art.bin and pictures.bin, and notes what they were drawn from."""

from spit_tools.art import glyphs, pictures
from spit_tools.art.checksums import ART_FILE, CHECKSUMS_FILE, PICTURES_FILE, checksums
from spit_tools.output import write_output

if __name__ == "__main__":
    for path, content in ((ART_FILE, glyphs.packed()), (PICTURES_FILE, pictures.packed())):
        write_output(path, content)
        print(f"wrote {path.name}: {len(content)} bytes")
    write_output(CHECKSUMS_FILE, checksums().encode())
