"""The board's pins and panel options, from the board.json that `spit build` writes."""

import json


class Board:
    def __init__(self, path: str) -> None:
        with open(path) as file:
            config = json.load(file)
        self.width: int = config["width"]
        self.height: int = config["height"]
        self.spi: int = config["spi"]
        self.sck: int = config["sck"]
        self.mosi: int = config["mosi"]
        self.dc: int = config["dc"]
        self.cs: int | None = config["cs"]
        self.reset: int | None = config["reset"]
        self.backlight: int | None = config["backlight"]
        self.spi_hz: int = config["spi_hz"]
        self.spi_mode: int = config["spi_mode"]
        self.rotation: int = config["rotation"]
        self.bgr: bool = config["bgr"]
        self.invert: bool = config["invert"]
        self.buttons: list[list[int]] = config["buttons"]  # each is [gpio, seat, key]
        self.piezo: int | None = config["piezo"]
        self.battery: bool = config["battery"]
        self.leds_off: list[int] = config["leds_off"]
        # Where keys stand in for the buttons, what is printed on each.
        self.key_labels: list[str] = config.get("key_labels", [])
