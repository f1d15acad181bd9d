"""Plays whole games knowing only what is lit."""

import random
from collections import Counter

# Among actions done equally often, those that need goods come first.
ACTIONS = (
    *("market", "export", "produce", "invest", "machinery"),
    *("trains", "ships", "knowledge", "mine"),
)


class Player:
    def __init__(self, screen, seed=0):
        self.screen, self.random = screen, random.Random(seed)
        self.done = Counter()
        self.scorings = 0

    def wait_for_turn(self):
        """Sit through rivals' turns and scorings. False once the game is over."""
        screen = self.screen
        while True:
            waiting = "[data-table][data-steps]:not([data-busy]), dialog[open]"
            screen.page.wait_for_selector(waiting, state="attached")
            if not screen.dialog("scoring").count():
                return not screen.dialog("result").count()
            assert screen.page.locator("[data-standing]").count() == 4
            self.scorings += 1
            dialog = screen.dialog("scoring").element_handle()
            screen.press(screen.button("continue"))
            dialog.wait_for_element_state("hidden")

    def draft(self):
        screen, lit = self.screen, self.screen.lit()
        open_actions = [action for action in ACTIONS if f"action:{action}" in lit]
        action = min(open_actions, key=self.done.__getitem__, default="consolidate")
        # Being able to afford only the cheapest actions is the time for a new budget.
        if "consolidate" in lit and self.done[action] > 1 + min(self.done[a] for a in ACTIONS):
            action = action if action in ACTIONS[:3] else "consolidate"
        self.done[action] += 1
        if action == "consolidate":
            screen.touch("consolidate")
        else:
            screen.take(action)
        while not screen.button("confirm").is_enabled() or self.random.random() < 0.15:
            if not (lit := screen.lit()):
                break
            screen.touch(self.random.choice(lit))

    def play_turn(self):
        self.draft()
        self.screen.confirm()

    def play_to_the_end(self):
        while self.wait_for_turn():
            self.play_turn()
