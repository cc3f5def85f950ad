from spit_tools.art.pictures import packed
from spit_tools.locate import FIRMWARE_DIR


def test_the_builder_gives_as_many_pictures_as_the_firmware_has():
    """Not the same bytes: another Pillow may smooth an edge differently."""
    committed = (FIRMWARE_DIR / "spit" / "draw" / "pictures.bin").read_bytes()
    index_size = int.from_bytes(committed[:2], "little")
    built = packed()
    assert (built[:index_size], len(built)) == (committed[:index_size], len(committed))
