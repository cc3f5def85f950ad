"""`spit web`: the firmware in one self-contained page.

`port/` runs on MicroPython's WebAssembly port and stands in for the Pico. `page/` is what the browser runs.
"""
