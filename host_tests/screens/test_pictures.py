"""Reference pictures of the screens around the table."""

import pytest

from support.glasses import PICTURED
from support.reference_pictures import assert_matches_picture
from support.screen_scenes import SCREENS


@pytest.mark.parametrize("glass", PICTURED)
@pytest.mark.parametrize("scene", SCREENS)
def test_the_screen_matches_its_picture(scene, glass, tmp_path):
    assert_matches_picture(SCREENS[scene](PICTURED[glass]), f"{scene}-{glass}", tmp_path)
