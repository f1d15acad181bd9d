"""What is printed on a piece, as phrases for the terminal and for reports."""

from nippon.components.model import Factory, Gain
from nippon.locales import Message, listed, word


def gain_phrases(gain: Gain) -> list[Message]:
    return [Message(f"amount-{part}", {"count": count}) for part, count in gain if count]


def perk_phrases(factory: Factory) -> list[Message]:
    return [Message(word("perk", perk).key, {"count": n}) for perk, n in factory.perk if n]


def ability_phrases(factory: Factory) -> list[Message]:
    return [
        Message("ability", {"gain": listed(gain_phrases(gain)), "when": word("trigger", trigger)})
        for trigger, gain in factory.when.items()
    ]
