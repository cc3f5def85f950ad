from spit_tools.art.pictures import packed
from spit_tools.locate import FIRMWARE_DIR


def test_the_builder_gives_as_many_pictures_as_the_firmware_has():
    """Not the same bytes: another Pillow may smooth an edge differently."""
    committed = (FIRMWARE_DIR / "spit" / "draw" / "pictures.bin").read_bytes()
    built = packed()
    assert built[:2] == committed[:2]
    assert abs(len(built) - len(committed)) < len(committed) / 50
