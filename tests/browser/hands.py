"""Drafts a given turn by touching its pieces."""

from nippon import Step


def make(screen, game, text):
    """Steps with one answer are left to the table, and confirming to the caller."""
    trial = game.copy()
    for done, number in enumerate(game.steps_of(text)[:-1]):
        step, position = Step.of(number), trial.position()
        if int(screen.table.get_attribute("data-steps")) == done:
            touch(screen, step, position, [Step.of(made) for made in trial.draft])
            screen.page.wait_for_selector(f'[data-table]:not([data-steps="{done}"])')
            screen.settle()
        trial.step(number)


def touch(screen, step, position, made):
    """A thumb takes the small choices from the turn bar, and a mouse from the board."""
    if step.kind == "take":
        slot = next(n for n, slot in enumerate(position.slots, 1) if step.action in slot.actions)
        screen.touch(f"action:{step.action}")
        if screen.page.locator("[data-picked]").count():
            if screen.touches:
                screen.press(screen.page.locator(f'[data-choice="take:worker-{step.colour}"]'))
            else:
                screen.touch(f"worker:{slot}:{step.colour}")
    elif step.kind == "climb" and screen.touches:
        screen.press(screen.page.locator('[data-choice^="climb"]').nth(step.count - 1))
    elif step.kind == "climb":
        marker = position.companies[position.to_move - 1].tracks[position.action]
        screen.touch(f"track:{position.action}:{marker.step + step.count}")
    elif step.kind == "bump":
        city = [each.city for each in made if each.city][-1]
        screen.touch(f"space:{city}:{step.good}")
    else:
        plant = f"plant:{step.good}" if step.good else "spare"
        pieces = {
            "consolidate": "consolidate",
            "advance": f"advance:{step.track}",
            "factory": f"factory:{step.factory}",
            "space": f"space:{step.city}:{step.good}",
            "tile": f"tile:{step.tile}",
            "build": f"region:{step.region}",
            "free": f"region:{step.region}",
            "contract": f"contract:{step.contract}",
            "reward": f"reward:{step.multiplier}:{step.bonus or 'extra'}",
            "achievement": f"achievement:{step.achievement}",
        }
        screen.touch(pieces.get(step.kind, plant))
