"""Scenes and gestures for the owners' pages."""

from playwright.sync_api import expect

from nippon.components import capacities, components_of, standard
from nippon.components.words import GOODS


def field(screen, name):
    return screen.page.locator(f'[name="{name}"]')


def find(screen, *attributes):
    """`find(screen, "region=west", "seat=1")` is the second within the first."""
    pairs = (attribute.partition("=") for attribute in attributes)
    return screen.page.locator(
        " ".join(f'[data-{key}="{value}"]' if value else f"[data-{key}]" for key, _, value in pairs)
    )


def tap(screen, *attributes):
    screen.press(find(screen, *attributes).first)


def choose(screen, name, value):
    screen.press(screen.page.locator(f'[name="{name}"][value="{value}"]'))


def save(screen):
    screen.press(screen.button("save"))
    expect(find(screen, "saved=true")).to_be_visible()


def lay(screen, city, space, seat, tile):
    tap(screen, f"space={city}:{space}")
    tap(screen, f"tile={seat}:{tile}")


def enter_draw(screen, workers):
    expect(find(screen, "place")).to_have_count(len(workers))
    for colour in workers:
        tap(screen, "dialog=draw", f"colour={colour}")
    screen.press(screen.button("draw"))
    expect(screen.dialog("draw")).to_have_count(0)


def overflows(screen):
    return screen.page.evaluate("document.documentElement.scrollWidth > screen.width")


def largest_set():
    data, steps = standard().model_dump(mode="json"), range(capacities.MAX_TRACK_STEPS)
    data["id"] = "largest"
    data["tracks"] |= {
        "income": [12500 + 3750 * step for step in steps],
        "mine": [min(2 + step, 20) for step in steps],
        "knowledge": [min(1 + step, 20) for step in steps],
        "mine_stars": list(steps[3::2]),
    }
    data["influence"]["tiles"] = [1 + tile // 2 for tile in range(capacities.MAX_TILES)]
    data["levels"] |= {"influence": [[2, 4, 6], [5, 7, 9], [8, 10, 12]], "storage": 12}
    data["transport"]["spaces"] = [12, 16, 20]
    data["rewards"]["copies"] = 4
    data["foreign"]["values"] = [0, 5, 10, 20]
    data["slots"]["actions"] = [
        ["knowledge", "produce", "export", "mine", "trains"],
        *([action] for action in ("invest", "ships", "machinery", "market")),
    ]
    data["regions"]["north"]["bonus"] = {"coal": 2, "yen": 1500, "points": 1}
    contracts, factories = data["contracts"]["entries"], data["factories"]["entries"]
    for id in capacities.CONTRACT_IDS[8:]:
        contracts[id] = {
            "needs": [3, 2, 2, 1, 1, 1],
            "gain": {"yen": 9500, "points": 20, "mine": 1},
        }
    for good in GOODS:
        factories[f"{good}-5"] = {"gain": {"yen": 2500, "coal": 1}}
        factories[f"{good}-6"] = {"gain": {"points": 3}, "perk": {"budget_yen": 1500}}
    return components_of(data)


def smallest_set():
    data = standard().model_dump(mode="json")
    data["id"] = "smallest"
    data["tracks"] |= {"income": [12000], "mine": [3], "knowledge": [2, 6]}
    data["tracks"] |= {"mine_stars": [], "knowledge_stars": [0]}
    data["influence"]["tiles"] = [2]
    data["levels"]["storage"] = 1
    data["transport"] |= {"spaces": [1, 1, 1], "income_at": []}
    data["rewards"] |= {"copies": 1, "extra": 0}
    data["contracts"]["entries"] = {"c3": {"needs": [1]}}
    data["factories"]["entries"] = {"silk-2": {}, "bulb-6": {"coal": 0}}
    return components_of(data)
