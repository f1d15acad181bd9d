"""Checking a study's tree, and keeping it."""

from __future__ import annotations

import json
from collections import defaultdict
from typing import TYPE_CHECKING, Self

from nippon.app.documents import Document
from nippon.app.errors import RefusalError
from nippon.app.limits import STUDY_BYTES, STUDY_NESTING
from nippon.app.schemas.studies import Tree
from nippon.game import Turn, read_entry

if TYPE_CHECKING:
    from nippon.game import Game


def children_of(tree: Tree) -> dict[int, list[int]]:
    children = defaultdict[int, list[int]](list)
    for at, node in enumerate(tree.nodes):
        if (node.parent is None) != (at == 0) or (node.parent or 0) >= max(at, 1):
            raise RefusalError(422, "study-shape")
        if node.parent is not None:
            children[node.parent].append(at)
    return children


def check_tree(tree: Tree) -> Tree:
    """Within the limits, and every line legal."""
    from nippon.game import Game
    from nippon.review import followed

    if len(tree.model_dump_json(exclude_defaults=True).encode()) > STUDY_BYTES:
        raise RefusalError(413, "too-large", limit=STUDY_BYTES)
    children, start = children_of(tree), Game.from_record(tree.opening, chance="manual")
    games: list[Game] = []
    nesting: list[int] = []
    for at, node in enumerate(tree.nodes):
        are_turns = [isinstance(read_entry(line, start.components), Turn) for line in node.lines]
        if are_turns[:1] != [True] * bool(at) or any(are_turns[1:]) or start.turns:
            raise RefusalError(422, "study-shape")
        parent = node.parent
        games.append(start if parent is None else followed(games[parent], node.lines))
        nesting.append(0 if parent is None else nesting[parent] + (children[parent][0] != at))
        if nesting[-1] > STUDY_NESTING:
            raise RefusalError(422, "study-deep", limit=STUDY_NESTING)
        if games[-1].is_chance:
            raise RefusalError(409, "draw-due")
    return tree


class Study(Document):
    KIND = "study"
    MOST = 200

    tree: Tree

    def heading(self) -> str:
        nodes = self.tree.nodes
        chapters = sum(bool(node.chapter) for node in nodes)
        return json.dumps({"title": self.tree.title, "turns": len(nodes) - 1, "chapters": chapters})

    def checked(self) -> Self:
        check_tree(self.tree)
        return self
