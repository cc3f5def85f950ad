"""Two cards at each press, drawn as the vendors' demos draw: into a whole frame, which is then sent."""

import framebuf
import machine

from spit.device.board import Board
from spit.device.display import Display

board = Board("spit/board.json")
pixels = bytearray(2 * board.width * board.height)
frame = framebuf.FrameBuffer(pixels, board.width, board.height, framebuf.RGB565)
display = Display(board)
display.start()
whole = display.window(0, 0, board.width, board.height)
button = machine.Pin(board.buttons[0].gpio, machine.Pin.IN, machine.Pin.PULL_UP)
while True:
    for x in (24, 114):
        frame.fill_rect(x, 98, 40, 44, 0xFFFF)
        frame.text("8C", x + 12, 116, 0)
    display.show(whole, memoryview(pixels))
    display.light(100)
    while button.value():
        pass
