"""Goes through the tutorial knowing only what the screen points at."""

import re

from playwright.sync_api import expect


class Learner:
    """`look` is called wherever a person would stop to read."""

    def __init__(self, screen, look=lambda moment: None):
        self.screen, self.look = screen, look
        self.coach = screen.page.locator("[data-coach]")

    def read_on(self):
        """Through the cards, up to the next task."""
        while self.coach.get_attribute("data-coach") == "card":
            expect(self.screen.page.locator("[data-highlighted]:visible").first).to_be_visible()
            self.look("card")
            self.go_on()

    def go_on(self):
        beat = self.coach.get_attribute("data-beat")
        self.screen.press(self.screen.button("lesson-next"))
        expect(self.coach).not_to_have_attribute("data-beat", beat)

    def follow_the_guide(self):
        screen = self.screen
        self.look("task")
        if screen.button("lesson-hint").count():
            screen.press(screen.button("lesson-hint"))
        while self.coach.get_attribute("data-confirm-next") is None:
            expect(screen.page.locator("[data-guide]")).to_be_visible()
            tab = screen.button("lesson-tab")
            screen.press(tab if tab.count() else self._pointed_at())
            screen.settle()
            self.look("step")
        screen.confirm()
        self.expect_solved()
        self.look("solved")

    def expect_solved(self):
        screen = self.screen
        expect(self.coach).to_have_attribute("data-coach", "solved")
        if screen.page.locator("dialog[open]").count():
            self.look("dialog")
            screen.press(screen.button("close"))

    def _pointed_at(self):
        """A ringed choice under the thumb, or else a ringed piece in sight: the action first."""
        ringed = self.screen.page.locator("[data-highlighted][data-lit]:visible")
        choice = ringed.and_(self.screen.page.locator("[data-choice]"))
        return choice.first if choice.count() else ringed.last

    def finish_chapter(self):
        """Stops on the last task's result. Returns how many turns it made."""
        turns = 0
        while True:
            self.read_on()
            self.follow_the_guide()
            turns += 1
            beat, beats = re.findall(
                r"\d+", self.coach.locator(".dots").get_attribute("aria-label")
            )
            if beat == beats:
                return turns
            self.go_on()
