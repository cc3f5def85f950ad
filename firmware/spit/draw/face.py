"""Builds a card's face, in viper. Where MicroPython loads face_arm.py, that takes its place."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.kernels import ptr8, ptr16, ptr32, uint


@micropython.viper
def write_face(out: ptr32, words: ptr32, faces: ptr32, plan: object) -> int:
    """A card's face, two pixels at a time and twelve to a turn of the loop: a play waits for this.

    `words` has a word for each two shades, and then the same 16 with their halves swapped. `plan` has the
    face's words in a row, its own length, the card as rank * 256 + suit, and then the parts, which
    spit_tools/geometry/faces.py describes.
    """
    # Viper keeps its first two arguments in registers, and stores fastest at a constant index.
    start = uint(out)
    table = uint(words)
    first = uint(faces)
    parts = ptr16(plan)
    blank = words[0]
    card = parts[2]
    part = 3
    while part < parts[1]:
        source = parts[part + 1] + parts[part + 2] * (card & 255 if parts[part] else card >> 8)
        end = source + parts[part + 2]
        at = 4 * parts[part + 3]
        row_bytes = parts[part + 4]
        backward = parts[part + 5]
        words = ptr32(table + 64 * backward)
        stride = 24 - 48 * backward
        skip = (4 * parts[0] - 8 * row_bytes) * (1 - 2 * backward)
        while source < end:
            row_end = source + row_bytes
            while source < row_end:
                data = ptr8(first + source)
                a = data[0]
                b = data[1]
                c = data[2]
                out = ptr32(start + at)
                if not a | b | c:
                    out[0] = out[1] = out[2] = out[3] = out[4] = out[5] = blank
                elif backward:
                    out[5] = words[a & 15]
                    out[4] = words[a >> 4]
                    out[3] = words[b & 15]
                    out[2] = words[b >> 4]
                    out[1] = words[c & 15]
                    out[0] = words[c >> 4]
                else:
                    out[0] = words[a & 15]
                    out[1] = words[a >> 4]
                    out[2] = words[b & 15]
                    out[3] = words[b >> 4]
                    out[4] = words[c & 15]
                    out[5] = words[c >> 4]
                at += stride
                source += 3
            at += skip
        part += 6
    return 1
