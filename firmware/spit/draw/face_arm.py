"""face.py in Thumb assembly, which is over twice as fast. It goes to the Pico only compiled."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    _: Any = None  # the assembler's own names
    r4 = r5 = r6 = r7 = r12 = PART = SOURCE = ROW = BYTE = _
    add = beq = bne = cmp = label = ldr = ldrb = ldrh = lsl = lsr = mov = mul = neg = pop = push = str = _


@micropython.asm_thumb
def write_face(r0, r1, r2, r3):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN201
    # The assembler refuses annotated arguments. They are those of face.py.
    add(r7, r3, 6)  # r7: the part
    label(PART)
    push({r0, r1, r2, r3})
    ldrb(r4, [r3, 5])  # the rank
    ldrh(r5, [r7, 0])
    cmp(r5, 0)
    beq(SOURCE)
    ldrb(r4, [r3, 4])  # the suit
    label(SOURCE)
    ldrh(r6, [r7, 4])
    mul(r4, r6)
    add(r2, r2, r4)
    ldrh(r4, [r7, 2])
    add(r2, r2, r4)  # r2: the next byte of the picture
    add(r6, r6, r2)
    mov(r12, r6)  # r12: the picture's end
    ldrh(r4, [r7, 6])
    lsl(r4, r4, 2)
    add(r0, r0, r4)  # r0: the next word of the face
    ldrh(r3, [r3, 0])
    lsl(r3, r3, 2)  # r3: from row to row
    mov(r4, 4)  # r4: from word to word
    ldrh(r5, [r7, 10])
    cmp(r5, 0)
    beq(ROW)
    add(r0, 20)  # backward, from the last of the first six words
    add(r1, 64)
    neg(r3, r3)
    neg(r4, r4)

    label(ROW)
    push({r0, r3})
    ldrh(r3, [r7, 8])
    add(r3, r3, r2)
    label(BYTE)
    ldrb(r5, [r2, 0])
    lsl(r6, r5, 28)
    lsr(r6, r6, 26)
    add(r6, r6, r1)
    ldr(r6, [r6, 0])
    str(r6, [r0, 0])
    add(r0, r0, r4)
    lsr(r6, r5, 4)
    lsl(r6, r6, 2)
    add(r6, r6, r1)
    ldr(r6, [r6, 0])
    str(r6, [r0, 0])
    add(r0, r0, r4)
    add(r2, 1)
    cmp(r2, r3)
    bne(BYTE)
    pop({r0, r3})
    add(r0, r0, r3)
    mov(r5, r12)
    cmp(r2, r5)
    bne(ROW)

    pop({r0, r1, r2, r3})
    add(r7, 12)
    ldrh(r4, [r3, 2])
    lsl(r4, r4, 1)
    add(r4, r4, r3)
    cmp(r7, r4)
    bne(PART)
    mov(r0, 0)
