"""A study's file: a record of its main line, with all else in comments that begin `#!`.

So any reader of records opens one, and a plain record is a study with one line.
"""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from nippon.app.errors import RefusalError, invalid_field
from nippon.app.limits import STUDY_BYTES, STUDY_NESTING, STUDY_TURNS
from nippon.app.schemas.studies import Node, Tree
from nippon.app.studies.trees import check_tree, children_of
from nippon.components import TextError, text_of
from nippon.game import (
    Entry,
    NipponError,
    Turn,
    UnreadableError,
    read_entry,
    read_record,
    write_record,
)
from nippon.locales import Message, excerpt

if TYPE_CHECKING:
    from nippon.game import Game

VERSION = 1
_MARK = re.compile(r"\s*[#\uff03][!\uff01] ?(.*)")
_KEY = re.compile(
    r"\s*(study|title|note|ring|arrow|chapter|find)\s*(?:[:\uff1a] ?(.*))?", re.IGNORECASE
)


def _marks(node: Node) -> Iterator[str]:
    yield from [f"chapter: {node.chapter}"] * bool(node.chapter) + ["find"] * node.find
    yield from (f"note: {line}" for line in node.comment.splitlines())
    yield from (f"ring: {piece}" for piece in node.rings)
    yield from (f"arrow: {start} {end}" for start, end in node.arrows)


def write_study(tree: Tree) -> str:
    children = children_of(tree)

    def written(at: int, prefix: str) -> Iterator[str]:
        yield from (prefix + line for line in tree.nodes[at].lines)
        yield from (f"#! {mark}" for mark in _marks(tree.nodes[at]))

    def below(at: int, prefix: str) -> Iterator[str]:
        while children[at]:
            at, *others = children[at]
            yield from written(at, prefix)
            for other in others:
                yield from ("#! (", *written(other, "#! "), *below(other, "#! "), "#! )")

    first, *opening = tree.opening.strip().splitlines()
    head = [first, f"#! study: {VERSION}", *[f"#! title: {tree.title}"] * bool(tree.title)]
    return "\n".join([*head, *opening, *written(0, ""), *below(0, "")]) + "\n"


class _Reader:
    """A variation stands after the turn that it replaces."""

    def __init__(self, start: Game) -> None:
        self.title = ""
        self.nodes: list[dict[str, Any]] = [{"parent": None, "lines": []}]
        self.games = [start]
        self.open: list[int] = []
        self._at = 0
        self._is_new_variation = False

    def enter(self, entry: Entry) -> None:
        if isinstance(entry, Turn):
            if len(self.nodes) >= STUDY_TURNS:
                raise RefusalError(413, "study-large", limit=STUDY_TURNS)
            game = self.games[self._at].copy()
            self.nodes.append({"parent": self._at, "lines": []})
            self.games.append(game)
            self._at, self._is_new_variation = len(self.nodes) - 1, False
            entry = replace(entry, seat=entry.seat or game.to_move)
        elif self._is_new_variation:
            raise UnreadableError(Message("study-variation"))
        self.games[self._at]._enter(entry)
        self.nodes[self._at]["lines"].append(str(entry))

    def take(self, text: str) -> None:
        node = self.nodes[self._at]
        if key := _KEY.fullmatch(text):
            self._mark(node, key[1].lower(), key[2] or "")
        elif text.strip() == "(" and node["parent"] is not None and not self._is_new_variation:
            if len(self.open) >= STUDY_NESTING:
                raise RefusalError(422, "study-deep", limit=STUDY_NESTING)
            self.open.append(self._at)
            self._at, self._is_new_variation = node["parent"], True
        elif text.strip() == ")" and self.open:
            self._at, self._is_new_variation = self.open.pop(), False
        elif self.open and text.strip():
            self.enter(read_entry(text, self.games[0].components))
        elif text.strip():
            raise UnreadableError(Message("study-line", {"found": excerpt(text)}))

    def _mark(self, node: dict[str, Any], key: str, value: str) -> None:
        match key:
            case "study" if value.strip() != str(VERSION):
                raise UnreadableError(Message("study-version", {"found": excerpt(value)}))
            case "title":
                self.title = value
            case "note":
                node["comment"] = f"{node['comment']}\n{value}" if "comment" in node else value
            case "ring":
                node.setdefault("rings", []).extend(value.lower().split())
            case "arrow":
                node.setdefault("arrows", []).append(value.lower().split())
            case "chapter":
                node["chapter"] = value
            case "find":
                node["find"] = True


def read_study(source: bytes | str) -> Tree:
    """A draw that is due at the end of a line is made at random."""
    from nippon.game import Game

    try:
        text = text_of(source, STUDY_BYTES).text
    except TextError as error:
        raise UnreadableError(error.message).at(None, error.line) from error
    record = read_record(text)
    marks = {
        n: mark[1] for n, line in enumerate(text.split("\n"), 1) if (mark := _MARK.match(line))
    }
    header = write_record(replace(record.header, extra={}), ())
    reader = _Reader(Game.from_record(header, chance="manual"))
    for number, item in sorted([*record.entries(), *marks.items()], key=lambda each: each[0]):
        try:
            if isinstance(item, str):
                reader.take(item)
            elif reader.open:
                raise UnreadableError(Message("study-variation"))
            else:
                reader.enter(item)
        except NipponError as error:
            raise error.at(None, number) from None
    if reader.open:
        raise UnreadableError(Message("study-variation"))
    for node, game in zip(reader.nodes, reader.games, strict=True):
        node["lines"] += [random_draw(game)] if game.is_chance else []
    opening = header + "".join(f"{line}\n" for line in reader.nodes[0].pop("lines"))
    try:
        tree = Tree.model_validate(
            {"title": reader.title, "opening": opening, "nodes": reader.nodes}
        )
    except ValidationError as error:
        raise invalid_field(error.errors()[0]) from None
    return check_tree(tree)


def random_draw(game: Game) -> str:
    """The line of a draw that is due."""
    from nippon.game import Game

    drawn = Game.from_record(game.record(), seed=secrets.randbits(62))
    drawn.draw()
    return drawn.record().splitlines()[-1]
