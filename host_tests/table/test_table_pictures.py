"""Reference pictures of the table."""

import pytest

from support.glasses import PICTURED
from support.reference_pictures import assert_matches_picture
from support.table_scenes import TABLES


@pytest.mark.parametrize("glass", PICTURED)
@pytest.mark.parametrize("scene", TABLES)
def test_the_table_matches_its_picture(scene, glass, tmp_path):
    assert_matches_picture(TABLES[scene](PICTURED[glass]), f"{scene}-{glass}", tmp_path)


@pytest.mark.parametrize("scene", ["table", "computer", "lesson"])
def test_the_board_to_buy_matches_its_picture(scene, tmp_path):
    assert_matches_picture(TABLES[scene]("pimoroni-2.8"), f"{scene}-pimoroni", tmp_path)


@pytest.mark.parametrize(("look", "name"), [(1, "night"), (2, "contrast")])
def test_the_other_looks_match_their_pictures(look, name, tmp_path):
    assert_matches_picture(TABLES["computer"]("pimoroni-2.8", look=look), f"look-{name}", tmp_path)
