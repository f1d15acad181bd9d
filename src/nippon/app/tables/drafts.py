"""A draft is a version and its steps. The server keeps none, and answers from a copy."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.schemas.base import Said
from nippon.app.schemas.clauses import clauses_of
from nippon.app.schemas.play import Draft, DraftView, Offer, Refusal, Scene, TryDraft
from nippon.app.tables import previews
from nippon.app.tables.play import decoded
from nippon.app.tables.serialize import draft_json
from nippon.app.tables.table import Table
from nippon.game import Change, Step

if TYPE_CHECKING:
    from nippon.game import Game, Wording

END = Step("end").number
_OFFERS_KEPT = 8192
_LIT: dict[tuple[int, int], tuple[Change | None, Offer]] = {}


def scene_of(game: Game) -> Scene:
    scores, final_scores, outlooks = game._shared_scores()
    return Scene(
        position=game._shared_position(),
        standings=list(game.standings()),
        scores=scores,
        final_scores=final_scores,
        consolidations=outlooks,
    )


def empty_draft(table: Table) -> Draft:
    return _described(table, table.game, table.game.copy(), None)


def try_draft(table: Table, ask: TryDraft) -> str:
    """A `DraftView`, as JSON."""
    if ask.version != table.version:
        raise RefusalError(409, "stale")
    table.require_status("playing")
    if table.game.is_chance:
        raise RefusalError(409, "draw-due")
    if ask.seat and ask.seat > table.game.players:
        raise RefusalError(404, "no-seat", seat=ask.seat)
    waiting = ask.seat is not None and ask.seat != table.game.to_move
    start = table.game.supposing(ask.seat) if ask.seat and waiting else table.game
    game = start.copy()
    steps = ask.steps if ask.text is None or ask.steps else game.steps_of(ask.text)[:-1]
    back = _walk(game, steps, ask.trim)
    return draft_json(_described(table, start, game, back), game)


def draft_apart(game: Game, steps: Sequence[int]) -> DraftView:
    """A draft on a game that is at no table, such as a lesson's. The steps are made on `game`."""
    start = game.copy()
    start.cancel()
    draft = _described(None, start, game, _walk(game, steps, trim=False))
    return DraftView.model_construct(**vars(draft), scene=scene_of(game))


def _walk(game: Game, steps: Sequence[int], trim: bool) -> list[int] | None:
    """Make the steps, then any with one answer. Returns the draft before its last real choice.

    The first step is always the player's own, or an empty draft could not be shown or reached.
    """
    back = None
    for made, number in enumerate(steps):
        if decoded(number).kind == "end":
            raise RefusalError(422, "draft-ends")
        if trim and game.why_not(number):
            break
        if not made or len(game.legal_steps()) > 1:
            back = list(steps[:made])
        game.step(number)
    started = bool(game.draft)
    while started and len(legal := game.legal_steps()) == 1 and legal != [END]:
        game.step(legal[0])
    return back


def _offers(game: Game) -> list[Offer]:
    return [
        _lit(number, outcome)
        if outcome is None or isinstance(outcome, Change)
        else _refused(number, outcome)
        for number, outcome in game._offers()
    ]


def _lit(number: int, change: Change | None) -> Offer:
    """Equal changes are mostly the same object, which is held so that no other takes its id."""
    if (known := _LIT.get(key := (number, id(change)))) is None:
        if len(_LIT) >= _OFFERS_KEPT:
            _LIT.clear()
        offer = Offer(number=number, step=Step.of(number), change=change, refusal=None)
        known = _LIT[key] = change, offer
    return known[1]


@lru_cache(maxsize=_OFFERS_KEPT)
def _refused(number: int, wording: Wording) -> Offer:
    """Most offers are refused, in the same words at every table."""
    refusal = Refusal(rule=wording.rule, message=Said.of(wording.message))
    return Offer(number=number, step=Step.of(number), change=None, refusal=refusal)


def _described(table: Table | None, start: Game, game: Game, back: list[int] | None) -> Draft:
    """`game` is `start` with the draft made."""
    steps, seat = list(game.draft), game.to_move
    playing = (table is None or table.state.status == "playing") and not game.is_chance
    offers = _offers(game) if playing else []
    may_end = END in [offer.number for offer in offers if offer.refusal is None]
    effects = start._effects_of(steps) if steps else None
    before = previews.before_consolidating(start, steps)
    return Draft(
        version=table.version if table else game.turns,
        seat=seat,
        trial=table is not None and start is not table.game,
        steps=steps,
        back=back,
        confirm=[*steps, END] if may_end else None,
        phase=game.phase,
        offers=offers,
        made=[Step.of(number) for number in steps],
        clauses=clauses_of(game.draft_turn()) if steps else [],
        change=effects.change if effects else None,
        consolidation=previews.itemized(before, game, effects.change, effects.waste)
        if before and effects
        else None,
        waste=list(effects.waste) if effects else [],
        warnings=previews.warnings(before, effects.waste) if effects else [],
    )
