"""`spit web`: the firmware in one self-contained page.

`port/` runs on MicroPython's WebAssembly port and stands in for the Pico. `page/` is what the browser runs:
its modules are joined into one, so their names must differ. `twin.py` is the page's firmware in the
simulator, and `driving/` works the page through Playwright.
"""
