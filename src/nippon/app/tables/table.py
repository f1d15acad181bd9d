"""A table at one revision, and the edit that makes the next."""

from __future__ import annotations

import time
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from nippon import review
from nippon.app.errors import RefusalError
from nippon.app.limits import HEADER_BYTES
from nippon.app.schemas.base import Said
from nippon.app.schemas.online import ChatLine
from nippon.app.storage import ChatRow, GameRow, TurnRow, Write
from nippon.app.tables import clock
from nippon.app.tables.state import Seat, Summary, TableState
from nippon.app.tokens import hashed
from nippon.game import PlayedTurn, read_record, write_record
from nippon.locales import Argument, Message

if TYPE_CHECKING:
    from nippon.game import Game

_RECEIPTS_KEPT = 8


@dataclass(frozen=True, slots=True)
class Table:
    """Nothing in it changes, its `game` neither: copy that before making a step.

    `version` counts changes of the position, and `revision` changes of anything.
    """

    row: GameRow
    state: TableState
    game: Game
    turns: tuple[TurnRow, ...] = ()
    chat: tuple[ChatRow, ...] = ()
    # Views of this position, made when first asked for.
    memo: dict[object, str] = field(default_factory=dict)
    # The last turn, if this process has just retold it, which spares the push doing so again.
    latest: PlayedTurn | None = None

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def version(self) -> int:
        return self.row.version

    @property
    def revision(self) -> int:
        return self.row.revision

    def require_status(self, *statuses: str) -> None:
        if self.state.status not in statuses:
            raise RefusalError(409, f"is-{self.state.status}")

    def record(self, game: Game | None = None) -> str:
        """The game's record, or that of an earlier position, under the names of today."""
        record = read_record((game or self.game).record())
        entries = (entry for _, entry in record.entries())
        return write_record(replace(record.header, names=self.state.names), entries)


def lines_of(played: PlayedTurn) -> str:
    return "".join(f"{line}\n" for line in review.lines_of(played))


class Edit:
    """Changes to a table that are stored together or not at all. It does no I/O."""

    def __init__(self, table: Table, now: float) -> None:
        self.before = table
        self.state = table.state.model_copy(deep=True)
        self.game = table.game
        self.now = now
        self.deleted = False
        # When it counts as made, if that is not now.
        self.updated: float | None = None
        self.dropped = False
        self._opening = table.row.opening
        self.seed = table.row.seed
        self._kept = len(table.turns)
        self._turns: list[TurnRow] = []
        self._latest = table.latest
        self._chat: list[ChatRow] = []
        clock.stop(self.state, now)

    def drop(self) -> None:
        """There is nothing to store: it was done already, or is no longer due."""
        self.dropped = True

    def is_repeat(self, *command: object) -> bool:
        """True, and the edit is dropped, if this very command has been stored before."""
        if self.has_receipt(*command):
            self.drop()
        else:
            self.keep_receipt(*command)
        return self.dropped

    def has_receipt(self, *command: object) -> bool:
        return hashed(*command)[:16] in self.state.receipts

    def keep_receipt(self, *command: object) -> None:
        if not self.has_receipt(*command):
            self.state.receipts = [*self.state.receipts, hashed(*command)[:16]][-_RECEIPTS_KEPT:]

    def seat(self, number: int) -> Seat:
        if not 1 <= number <= len(self.state.seats):
            raise RefusalError(404, "no-seat", seat=number)
        return self.state.seats[number - 1]

    def require_host(self, person: str) -> None:
        if not self.state.is_host(person):
            raise RefusalError(403, "host-only")

    def require_seated(self, person: str) -> list[int]:
        if not (seats := self.state.seats_of(person)):
            raise RefusalError(403, "not-seated")
        return seats

    def require_online(self) -> None:
        if self.state.online is None:
            raise RefusalError(409, "not-online")

    def require_status(self, *statuses: str) -> None:
        self.before.require_status(*statuses)

    def require_version(self, version: int) -> None:
        if version != self.before.version:
            raise RefusalError(409, "stale")

    def was_done(self, version: int, *command: object) -> bool:
        """For a command on this version: True, and the edit is dropped, if it is stored already."""
        if version != self.before.version and self.has_receipt(version, *command):
            self.drop()
        else:
            self.require_version(version)
            self.keep_receipt(version, *command)
        return self.dropped

    def deal(self, game: Game, seed: int) -> None:
        """Begin with this game, and whatever turns it has."""
        self._opening = (game.at(0) if game.turns else game).record()
        # A carried set has a limit of its own.
        lines = (line for line in self._opening.encode().splitlines() if line[:1] != b"|")
        if sum(map(len, lines)) > HEADER_BYTES:
            raise RefusalError(413, "long-header", limit=HEADER_BYTES)
        read_record(self._opening)  # Refused now, and not lost at the next start.
        self.seed = str(seed)
        self.set_game(game, keep=0)

    def redraw(self, game: Game) -> None:
        """`game` differs from the old one only in what follows that one's last turn."""
        if self.game.turns:
            self.set_game(game, self.game.turns - 1)
        else:
            self.deal(game, int(self.seed))

    def set_game(self, game: Game, keep: int, receipt: str | None = None) -> None:
        """`game` has the first `keep` turns of the old one, with the same draws.

        People's new turns get the `receipt`.
        """
        version = self.before.version + 1
        self.game = game
        self._kept = min(keep, len(self.before.turns))
        played = game.history(keep)
        receipts = [None if seat.played_by_bot else receipt for seat in self.state.seats]
        self._turns = [
            TurnRow(t.number, version, lines_of(t), receipts[t.seat - 1]) for t in played
        ]
        self.state.undone = []
        self._latest = played[-1] if played else None

    def notice(self, code: str, **args: Argument) -> None:
        """A line in the chat from the table itself: the Fluent message `notice-CODE`."""
        if self.state.online:
            self.say(None, "", "", notice=Said.of(Message(f"notice-{code}", args)))

    def say(
        self,
        seat: int | None,
        name: str,
        text: str,
        *,
        notice: Said | None = None,
        receipt: str | None = None,
    ) -> None:
        said = self._chat or self.before.chat
        number = said[-1].number + 1 if said else 1
        line = ChatLine(
            number=number, at=time.time(), seat=seat, name=name, text=text, notice=notice
        )
        self._chat.append(ChatRow(number, line.model_dump_json(), receipt))

    def _announce_host(self) -> None:
        """Unless the host only moved to another browser."""
        before, host = self.before.state, self.state.host
        if host != before.host and self.state.ended is None and (seats := before.seats_of(host)):
            self.notice("host", name=before.seats[seats[0] - 1].name)

    def finish(self, chat_kept: int) -> tuple[Table, Write]:
        before, state = self.before, self.state
        moved = self.game is not before.game or before.revision == 0
        now = time.time()
        if moved:
            state.progress = _progress(self.game)
            if state.status in ("playing", "finished"):
                state.status = "finished" if self.game.is_over else "playing"
        if state.status in ("finished", "abandoned"):
            state.ended, state.proposal, state.paused = state.ended or now, None, False
        else:
            state.ended = None
        self._announce_host()
        clock.start(state, self.now)
        deadline = clock.next_deadline(state)
        row = replace(
            before.row,
            revision=before.revision + 1,
            version=before.version + moved,
            state=state.model_dump_json(),
            opening=self._opening,
            seed=self.seed,
            bot_due=now if state.bot_due else None,
            deadline=deadline,
            ticking=state.running_since is not None or deadline is not None,
            updated=self.updated or now,
        )
        turns = (*before.turns[: self._kept], *self._turns)
        chat = (*before.chat, *self._chat)[-chat_kept:]
        same = not moved and (state.status, state.names) == (
            before.state.status,
            before.state.names,
        )
        members = before.state.members if before.revision else set()
        write = Write(
            game=row,
            status=state.status,
            awaited=state.awaited,
            joined=state.members - members,
            left=members - state.members,
            turns=self._turns,
            drop_turns_after=self._kept if self._kept < len(before.turns) else None,
            chat=self._chat,
            drop_chat_up_to=chat[0].number - 1 if chat else 0,
        )
        memo = before.memo if same else {}
        return Table(row, state, self.game, turns, chat, memo, self._latest), write


def _progress(game: Game) -> Summary:
    return Summary(
        turns=game.turns,
        round=game.round,
        to_move=game.to_move,
        draw_due=game.is_chance,
        points=[score.total for score in game.scores()],
        winners=list(game.winners),
    )
