"""A position, seen from one seat, as features."""

from nippon.bots.eval.features import company, industry, regions, table
from nippon.bots.eval.features.facts import Facts
from nippon.bots.eval.features.layout import FEATURES, HIGHEST, WORDS, Features, scratch_counts
from nippon.bots.eval.horizon import turns_left
from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.state import State
from nippon.engine.structs import overwrite, word_of
from nippon.engine.tables import Tables


@compiled
def extract(state: State, tables: Tables, facts: Facts, seat: int, features: Features) -> float:
    """Fill in the features. Give the points that are plain to see; the network adds the rest."""
    player, counts = state.players[seat], scratch_counts()
    overwrite(counts, facts.constants)
    turns, soon = turns_left(state, seat)
    counts.company.half_turns, counts.company.half_turns_to_scoring = int(2 * turns), int(2 * soon)
    table.see_clock(state, tables, seat, counts.company)
    table.see_rewards(state, counts.company)
    table.see_rivals(state, facts, seat, counts.company)
    company.see_means(state, tables, facts, player, counts.company)
    company.see_tracks(tables, facts, player, counts.company)
    points = float(player.points + company.see_achievements(tables, player, counts.company))
    if state.scorings < names.SCORINGS:
        table.see_workers(state, tables, seat, counts.company)
        company.see_prices(tables, facts, player, counts.company)
        industry.see_factories(state, tables, facts, player, counts)
        industry.see_contracts(tables, facts, player, counts)
        points += regions.see_regions(state, tables, seat, soon, counts)
    for feature in range(FEATURES):
        features.values[feature] = max(0, min(word_of(counts, feature), HIGHEST[feature]))
    for feature in range(FEATURES, 4 * WORDS):
        features.values[feature] = 0
    return points
