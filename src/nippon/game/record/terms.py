"""The words that a typist may use for each thing, in English and Korean.

These belong to the record format, so they are fixed here and do not follow the Fluent files.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, get_args

from nippon.components import words
from nippon.components.words import (
    Achievement,
    Action,
    Bonus,
    City,
    Colour,
    Fleet,
    Good,
    Region,
    Track,
)
from nippon.game.turns import Adjusted

T = TypeVar("T", bound=str)


@dataclass(frozen=True)
class Terms(Generic[T]):
    """Each typed form and its meaning. `wanted` names the kind in a refusal."""

    wanted: str
    forms: Mapping[str, T]


def _terms(wanted: str, meanings: tuple[T, ...], others: str) -> Terms[T]:
    """`others` has the other forms of each meaning, in order, with commas between meanings."""
    groups = zip(meanings, others.split(","), strict=True)
    forms = {form: word for word, more in groups for form in (str(word), *more.split())}
    return Terms(wanted, forms)


# Korean terms of two words, which are read as one.
PHRASES = ("산업 투자", "지역 시장", "영향력 타일", "보상 타일", "프리 액션", "석탄 트랙")

_GOODS = "비단, 종이, 도시락 bentos, 렌즈 lenses, 시계 clocks, 전구 bulbs"
_VERBS: tuple[Action | Literal["consolidate", "advance", "free"], ...] = (
    *words.ACTIONS,
    "consolidate",
    "advance",
    "free",
)
_MACHINES: tuple[Good | Literal["spare"], ...] = (*words.GOODS, "spare")

VERBS = _terms(
    "clause",
    _VERBS,
    "산업투자 투자, 생산, 지역시장 시장, 기계 machine machines, 지식, 석탄 coal, 기차 train,"
    "배 ship, 수출, 합병, 프리액션, 무료",
)
GOODS: Terms[Good] = _terms("good", words.GOODS, _GOODS)
MACHINES = _terms("machine", _MACHINES, f"{_GOODS}, 예비")
COLOURS: Terms[Colour] = _terms(
    "colour",
    words.COLOURS,
    "검정 검정색 검은색, 파랑 파란색, 회색 gray, 빨강 빨간색, 흰색 하양 하얀색, 노랑 노란색",
)
TRACKS: Terms[Track] = _terms("track", words.TRACKS, "자본, 석탄 coal, 지식")
FLEETS: Terms[Fleet] = _terms("fleet", words.FLEETS, "기차 train, 배 ship")
REGIONS: Terms[Region] = _terms("region", words.REGIONS, "북부, 동부, 서부, 남부")
CITIES: Terms[City] = _terms(
    "city",
    words.CITIES,
    "삿포로, 센다이, 도쿄 tōkyō, 요코하마, 교토 kyōto, 오사카 ōsaka, 히로시마, 나가사키",
)
BONUSES: Terms[Bonus] = _terms("bonus", words.BONUSES, "설계도 blueprint, 석탄, 엔")
ACHIEVEMENTS: Terms[Achievement] = _terms(
    "achievement",
    words.ACHIEVEMENTS,
    "엔, 석탄 coal, 지식, 공장 factory, 기계 machine machinery, 기차 train, 배 ship,"
    "지역 region, 계약서 contract",
)

ADJUSTED: Terms[Adjusted] = _terms(
    "adjusted",
    get_args(Adjusted),
    "엔, 석탄, 설계도 blueprint, 점수 점 point, 자본, 석탄트랙, 지식, 상품 good, 기계 machine",
)

ADJUST = ("adjust", "조정")
DRAW = ("draw", "뽑기")
CITY = ("city", "도시")
TILE = ("tile", "타일", "영향력타일")
BUMP = ("bump", "밀어내기")
CONTRACT = ("c", "contract", "계약서")
REWARD = ("reward", "보상타일")
EXTRA = ("extra", "추가")
TIMES = ("x", "*", "배")
ON = ("on", "업적")

ALL: tuple[Terms[Any], ...] = (
    VERBS,
    MACHINES,
    COLOURS,
    TRACKS,
    REGIONS,
    CITIES,
    BONUSES,
    ACHIEVEMENTS,
)
