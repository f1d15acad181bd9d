"""One session of a game: bots move, people are asked, and every turn is saved."""

from collections.abc import Callable
from itertools import takewhile

from rich.console import Console, RenderableType
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal import reference, scores
from nippon.cli.terminal.board import board
from nippon.cli.terminal.choices import Choice, Menu, closed_choices
from nippon.cli.terminal.companies import purse
from nippon.cli.terminal.keyboard import number_in, pick, read_line, show_numbered
from nippon.cli.terminal.narration import tell, waste_words
from nippon.cli.terminal.pieces import change_words, faint, grid, heading, joined, notation, player
from nippon.cli.terminal.saves import Save
from nippon.cli.terminal.seats import Opponents
from nippon.components import nearest, words_of
from nippon.components.words import Action
from nippon.game import (
    Advance,
    Drawn,
    Game,
    NipponError,
    Step,
    Tokens,
    UnreadableError,
    read_turn,
    terms,
    tidy,
)
from nippon.locales import use_words

_COMMANDS = {
    form: forms.split()[0]
    for forms in (
        "back b 뒤로 ㅠ",
        "undo u 무르기 ㅕ",
        "why w 왜 ㅈ",
        "board 보드 판",
        "factories f 공장",
        "contracts 계약서",
        "achievements a 업적",
        "tracks t 트랙",
        "scores s 점수",
        "log l 기록",
        "help h ? 도움말 ㅗ",
        "quit q exit 종료 ㅂ",
    )
    for form in forms.split()
}
_PAGES: dict[str, Callable[[Game], RenderableType]] = {
    "board": board,
    "factories": reference.factories,
    "contracts": reference.contracts,
    "achievements": reference.achievements,
    "tracks": reference.tracks,
    "scores": reference.outlook,
    "help": reference.help_page,
}
_LOG_TURNS = 12


class Session:
    def __init__(self, console: Console, game: Game, save: Save, opponents: Opponents) -> None:
        self._console, self._game, self._save, self._opponents = console, game, save, opponents
        use_words(words_of(game.components.names))
        self._people = {seat for seat, bot in enumerate(save.notes.bots, 1) if bot is None}
        self._told = max(game.turns - game.players + 1, 0)
        self._undone = ""
        self._menu_in_view = False
        self._action: Action | None = None
        # The draft's length and the action picked before each choice, for stepping back.
        self._trail: list[tuple[int, Action | None]] = [(n, None) for n in range(len(game.draft))]

    def play(self) -> None:
        """To the end of the game. Raises `EOFError` if the user leaves before it."""
        game = self._game
        while (seat := game.to_move) is not None:
            if game.is_chance:
                game.draw()
            elif seat in self._people:
                self._persons_turn(seat)
            else:
                with self._console.status(
                    Text(say("play-thinking", seat=f"P{seat}")), spinner="line"
                ):
                    turn = self._opponents.choose(game, seat)
                game.play(turn)
            self._save.write(game)
            if not self._people:
                self._tell_news()
        self._console.print(board(game))
        self._tell_news()
        self._console.print(scores.result(game.position(), game.scores()))

    def _tell_news(self) -> None:
        news, position = self._game.history(self._told), self._game.position()
        if news and self._people:
            self._console.print(heading(say("play-news")))
        for played in news:
            self._console.print(tell(position, played))
        self._told = self._game.turns

    def _persons_turn(self, seat: int) -> None:
        """Until the turn is played, or an earlier one is taken back."""
        turns = self._game.turns
        # The news comes last, so that the board does not push it off the screen.
        self._console.print(board(self._game))
        self._tell_news()
        if self._undone:
            self._note(self._undone)
            self._undone = ""
        while self._game.turns == turns:
            menu = Menu(self._game, self._action)
            self._show(menu, seat)
            self._menu_in_view = True
            while not self._obey(menu, read_line()):
                self._menu_in_view = False
        self._action, self._trail = None, []

    def _show(self, menu: Menu, seat: int) -> None:
        game, console = self._game, self._console
        position = game.position()
        console.print(heading(Text.assemble(player(position, seat), ": ", (menu.question, "bold"))))
        console.print(purse(position, seat))
        if game.draft:
            so_far = Text(notation(game.draft_turn()), "cyan")
            if summary := joined([so_far, change_words(game.draft_change())]):
                console.print(Text.assemble(faint(say("play-draft") + " "), summary))
            for waste in game.draft_waste():
                self._note(waste_words(waste))
        show_numbered(console, [(choice.label, choice.detail) for choice in menu.choices])
        console.print(faint(say("play-keys-draft" if self._trail else "play-keys")))

    def _note(self, text: str) -> bool:
        self._console.print(Text(text, "yellow"))
        return False

    def _obey(self, menu: Menu, typed: str) -> bool:
        """Whether the menu is to be shown again."""
        try:
            return self._interpret(menu, typed)
        except NipponError as refusal:
            unreadable = isinstance(refusal, UnreadableError)
            return self._note(refusal.message.text() if unreadable else refusal.text())

    def _interpret(self, menu: Menu, typed: str) -> bool:
        text = tidy(typed)
        if not text:
            last = menu.choices[-1]
            if self._menu_in_view and last.step is not None and Step.of(last.step).kind == "end":
                return self._choose(last)
            return True
        if (number := number_in(text)) is not None:
            if not 1 <= number <= len(menu.choices):
                return self._note(say("play-no-number", count=len(menu.choices)))
            return self._choose(menu.choices[number - 1])
        if choice := menu.named(text):
            # "consolidate" is a whole turn when no reward is due, and otherwise its first step.
            if self._game.draft or not self._is_legal_turn(text):
                return self._choose(choice)
        elif text in _COMMANDS:
            return self._command(_COMMANDS[text])
        elif text.isalpha() and Tokens(text).peek() not in terms.VERBS.forms:
            meant = nearest(text, [*_COMMANDS, *terms.VERBS.forms])
            unknown = say("play-unknown", found=text[:40])
            return self._note(say("did-you-mean", fault=unknown, word=meant) if meant else unknown)
        return self._play_typed(text)

    def _is_legal_turn(self, text: str) -> bool:
        try:
            self._game.steps_of(text)
        except NipponError:
            return False
        return True

    def _play_typed(self, text: str) -> bool:
        """A typed turn replaces the draft, but only once it is known to be legal.

        Advances that open the draft stay, unless the text has its own.
        """
        trial = self._game.copy()
        trial.cancel()
        turn = read_turn(text, trial.components)
        advances = [clause for clause in turn.clauses if isinstance(clause, Advance)]
        # Advances alone are no turn, but a choice within this one: say why that is closed.
        if len(advances) == len(turn.clauses) and (
            refusal := self._game.why_not(Step("advance", track=advances[0].track))
        ):
            raise refusal
        if not advances:
            for step in takewhile(lambda step: Step.of(step).kind == "advance", self._game.draft):
                trial.step(step)
        played = trial.play(turn)
        self._game.cancel()
        self._game.play(played.turn)
        return True

    def _choose(self, choice: Choice) -> bool:
        game, turns = self._game, self._game.turns
        self._trail.append((len(game.draft), self._action))
        self._action = choice.action
        if choice.step is not None:
            game.step(choice.step)
        while game.turns == turns:
            steps = [Step.of(number) for number in game.legal_steps()]
            left = [step for step in steps if not self._action or step.action == self._action]
            if len(left) > 1 or left[0].kind in ("end", "consolidate"):
                self._save.write(game)
                break
            game.step(left[0].number)
            self._action = None
        return True

    def _command(self, command: str) -> bool:
        if command == "quit":
            raise EOFError
        if command == "back":
            return self._back(len(self._trail) - 1)
        if command == "undo":
            return self._back(0) if self._trail else self._undo()
        if command == "board":
            self._console.print(board(self._game))
            return True
        if command == "why":
            self._why()
        elif command == "log":
            position = self._game.position()
            for played in self._game.history(max(self._game.turns - _LOG_TURNS, 0)):
                self._console.print(tell(position, played))
        else:
            self._console.print(_PAGES[command](self._game))
        self._console.print(faint(say("play-keys-page")))
        return False

    def _why(self) -> None:
        table = grid("l", "l")
        table.columns[0].max_width = 26
        for names, reason in closed_choices(self._game):
            table.add_row(names, faint(reason))
        self._console.print(table if table.rows else say("play-all-open"))

    def _back(self, choices_kept: int) -> bool:
        if not self._trail:
            return self._note(say("play-nothing-back"))
        length, self._action = self._trail[choices_kept]
        del self._trail[choices_kept:]
        while len(self._game.draft) > length:
            self._game.step_back()
        self._save.write(self._game)
        return True

    def _undo(self) -> bool:
        """Take back the last turn that a person played, and the bots' turns since."""
        history = self._game.history()
        last = next((each for each in reversed(history) if each.seat in self._people), None)
        if last is None:
            return self._note(say("play-nothing-undo"))
        events = (event for played in history[last.number - 1 :] for event in played.events)
        if len(self._people) > 1 and any(isinstance(event, Drawn) for event in events):
            answers = [(say("play-consent-no"), ""), (say("play-consent-yes"), "")]
            if pick(self._console, say("play-consent"), answers) == 0:
                return True
        while self._game.turns >= last.number:
            self._game.undo()
        self._told = self._game.turns
        self._undone = say("play-undone", turn=notation(last.turn))
        return True
