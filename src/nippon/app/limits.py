"""The limits that every visitor meets, on any host."""

from dataclasses import dataclass

NAME_LENGTH = 40
TITLE_LENGTH = 80
STUDY_TURNS, STUDY_NESTING, STUDY_COMMENT, STUDY_MARKS, STUDY_BYTES = 2000, 30, 2000, 20, 400_000
CHAT_LENGTH = 500
DRAFT_STEPS = 100
# A record's header is kept in memory and written with every turn, and its notes can be any length.
HEADER_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class AppLimits:
    """Set above real use. docs/hosting.md states each one."""

    # One household or one carrier's gateway holds many visitors.
    visitors_an_address: int = 4
    games_a_visitor: int = 2000
    unfinished_games_a_visitor: int = 200
    new_games_an_hour: int = 300
    chat_kept: int = 200
    sets_a_visitor: int = 30
    queued_work: int = 500
    queued_work_a_visitor: int = 20
    reviews: int = 50
    reviews_a_visitor: int = 3
    cached_games: int = 1000
