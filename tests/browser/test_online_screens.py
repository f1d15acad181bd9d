"""Every page and sheet of online play fits its screen, and passes axe."""

import pytest

from tests.browser.online_pictures import tour

SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


@pytest.mark.full
@pytest.mark.parametrize(
    ("device", "language", "scheme"), [("phone", "en", "dark"), ("laptop", "ko", "light")]
)
def test_nothing_scrolls_sideways_and_axe_finds_nothing_serious(
    open_screen, device, language, scheme
):
    me = open_screen(device, language=language, color_scheme=scheme)
    found = {
        scene: me.axe() + ["sideways"] * me.page.evaluate(SIDEWAYS)
        for scene in tour(me, open_screen(), open_screen(), language)
    }
    assert "history" in found
    assert {scene: faults for scene, faults in found.items() if faults} == {}
