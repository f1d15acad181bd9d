"""What is cut, overlaps, scrolls sideways or is too small, at each size of screen."""

from pathlib import Path

from tests.browser.screen import DEVICES

SCRIPT = Path(__file__).with_name("fit.js").read_text(encoding="utf-8").rstrip().rstrip(";")
# Pixels. WCAG 2.2 asks for targets of 24.
TOUCH_TARGET = 28
SMALLEST_TEXT = 8
DRAWN = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""


def misfits(screen, smallest_text=SMALLEST_TEXT):
    screen.page.evaluate(DRAWN)
    limits = {"target": TOUCH_TARGET if screen.touches else 0, "smallestText": smallest_text}
    return screen.page.evaluate(SCRIPT, limits)


def in_sight(target):
    """Whole, on the screen and under nothing, without scrolling."""
    return target.evaluate("""element => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every(
            y => element.contains(document.elementFromPoint((left + right) / 2, y))
        ) && left >= 0 && right <= innerWidth;
    }""")


def sizes(screen):
    """Gives the screen the size of each device of its kind in turn, and then its own again."""
    own = screen.page.viewport_size
    for name, device in DEVICES.items():
        if device["has_touch"] == screen.touches:
            screen.page.set_viewport_size(device["viewport"])
            screen.page.evaluate(DRAWN)
            yield name
    screen.page.set_viewport_size(own)
    screen.page.evaluate(DRAWN)
