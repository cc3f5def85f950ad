"""The commands that each controller knows, with their names and parameter counts.

Those that would change the picture in ways that the panel model lacks are left out.
"""

SWRESET = 0x01
SLPIN = 0x10
SLPOUT = 0x11
INVOFF = 0x20
INVON = 0x21
DISPOFF = 0x28
DISPON = 0x29
CASET = 0x2A
RASET = 0x2B
RAMWR = 0x2C
MADCTL = 0x36
COLMOD = 0x3A

_COMMON = {
    0x00: ("NOP", 0),
    SWRESET: ("SWRESET", 0),
    SLPIN: ("SLPIN", 0),
    SLPOUT: ("SLPOUT", 0),
    0x13: ("NORON", 0),
    INVOFF: ("INVOFF", 0),
    INVON: ("INVON", 0),
    0x26: ("GAMSET", 1),
    DISPOFF: ("DISPOFF", 0),
    DISPON: ("DISPON", 0),
    CASET: ("CASET", 4),
    RASET: ("RASET", 4),
    RAMWR: ("RAMWR", 0),
    0x34: ("TEOFF", 0),
    0x35: ("TEON", 1),
    MADCTL: ("MADCTL", 1),
    0x38: ("IDMOFF", 0),
    COLMOD: ("COLMOD", 1),
}

COMMANDS = {
    "st7789": {
        **_COMMON,
        0xB0: ("RAMCTRL", 2),
        0xB2: ("PORCTRL", 5),
        0xB7: ("GCTRL", 1),
        0xBB: ("VCOMS", 1),
        0xC0: ("LCMCTRL", 1),
        0xC2: ("VDVVRHEN", 2),
        0xC3: ("VRHS", 1),
        0xC4: ("VDVS", 1),
        0xC5: ("VCMOFSET", 1),
        0xC6: ("FRCTRL2", 1),
        0xD0: ("PWCTRL1", 2),
        0xE0: ("PVGAMCTRL", 14),
        0xE1: ("NVGAMCTRL", 14),
    },
    "ili9341": {
        **_COMMON,
        0x37: ("VSCRSADD", 2),
        0xB1: ("FRMCTR1", 2),
        0xB6: ("DISCTRL", 3),
        0xC0: ("PWCTRL1", 1),
        0xC1: ("PWCTRL2", 1),
        0xC5: ("VMCTRL1", 2),
        0xC7: ("VMCTRL2", 1),
        0xCB: ("power control A", 5),
        0xCF: ("power control B", 3),
        0xE0: ("PGAMCTRL", 15),
        0xE1: ("NGAMCTRL", 15),
        0xE8: ("driver timing A", 3),
        0xEA: ("driver timing B", 2),
        0xED: ("power-on sequence", 4),
        0xEF: ("undocumented EF", 3),
        0xF2: ("enable 3G", 1),
        0xF7: ("pump ratio", 1),
    },
}

# The vendors' drivers leave out the second parameter of these.
MAY_BE_CUT_SHORT = ("VDVVRHEN", "VSCRSADD")
# Bits of the parameters that would move or garble the picture, and the values of them that are modelled.
MODELLED_BITS = {
    "RAMCTRL": (0x130B, 0x0000),  # pixels come from SPI, high byte first
    "DISCTRL": (0x00F03F, 0x008027),  # normally white, both scans forward, 320 lines
    "VSCRSADD": (0xFFFF, 0x0000),
}
RATE_COMMANDS = ("FRCTRL2", "FRMCTR1")
HZ_AFTER_RESET = {"st7789": 60, "ili9341": 70}
