# Files, records and turns that cannot be read.

at-line = { $line }번째 줄
did-you-mean = { $fault } 혹시 "{ $word }"인가요?
line-too-long = 한 줄은 { $limit }자까지만 쓸 수 있습니다.

## Files

file-missing = 파일이 없습니다.
file-is-folder = 파일이 아니라 폴더입니다.
file-unopenable = 파일을 열 수 없습니다: { $reason }
file-too-large = 파일이 너무 큽니다. { $limit }바이트까지만 읽을 수 있습니다.
file-encoding = UTF-8, UTF-16, CP949, CP1252 텍스트가 아닙니다. 파일을 UTF-8로 저장해 주세요.
file-not-unicode = 유니코드 파일이 아니어서 { $encoding } 인코딩으로 읽었습니다. 이름이 깨져 보이면 파일을 UTF-8로 저장해 주세요.

## Turns

notation-found = { $wanted } 자리인데 적힌 것은 "{ $found }"입니다.
notation-ends = 빠진 것이 있습니다: { $wanted }.
notation-left-over = 여기에 올 수 없는 말입니다: "{ $found }". 액션과 프리액션은 ";" 기호로 이어 주세요.
notation-one-line = 한 차례는 한 줄로 적어야 합니다.
notation-no-factory = 이 구성물 세트에는 { $found } 공장이 없습니다. 있는 공장: { $allowed }.
notation-no-contract = 이 구성물 세트에는 { $found } 계약서가 없습니다. 있는 계약서: { $allowed }.
wanted-clause = 액션 이름, "합병" 또는 "프리액션"
wanted-colour = 일꾼 색(검정, 파랑, 회색, 빨강, 흰색, 노랑)
wanted-good = 상품(비단, 종이, 도시락, 렌즈, 시계, 전구)
wanted-machine = 공장의 상품 또는 "예비"
wanted-factory = 공장(예: 렌즈-2)
wanted-contract = 계약서(예: c4)
wanted-city = 도시
wanted-region = 지역(북부, 동부, 서부, 남부)
wanted-fleet = "기차" 또는 "배"
wanted-track = 트랙(자본, 석탄, 지식)
wanted-bonus = 보너스(설계도, 석탄, 엔)
wanted-achievement = 업적
wanted-reward = 보상 타일(예: "3x 엔")
wanted-steps = 칸 수(정수)
wanted-spent = 낼 상품의 개수
wanted-tile = 놓을 타일(예: "타일 3")
wanted-seat = 자리(예: P1)

## Headers

record-empty = 기보가 비어 있습니다.
record-not-one = 니폰 기보가 아닙니다. 기보는 "nippon 1" 줄로 시작해야 합니다.
record-version = 이 기보의 형식 버전은 { $found }인데 이 프로그램은 버전 1만 읽습니다. 새 버전으로 열어 보세요.
record-later-revision = 이 게임은 규칙 개정 { $found }판으로 진행되었는데 이 프로그램은 { $latest }판까지만 압니다. 새 버전으로 열어 보세요.
record-bad-revision = "rules-revision"은 1 이상의 정수여야 합니다. 적힌 값: "{ $found }"
record-skipped-line = { $line }번째 줄은 코드 블록 밖에 있고 차례로 읽을 수 없어 건너뛰었습니다: "{ $found }".
record-twice = "{ $key }" 항목이 두 번 나옵니다. { $line }번째 줄에도 있습니다.
record-not-header = "항목: 값" 꼴의 머리말 줄이 아닙니다: "{ $found }".
record-seat = 자리는 P1부터 P4까지입니다. { $found } 자리는 없습니다.
record-no-seat = 머리말에 "{ $seat }: 이름" 줄이 없습니다. 플레이어는 2~4명이고 P1부터 순서대로 적습니다.
record-no-city = 머리말에 "city" 줄이 없는 도시가 있습니다: { $cities }.
record-city-goods = { $city }에는 서로 다른 상품 네 가지가 있어야 합니다. 적힌 상품: { $found }.
record-option = "{ $key }" 값은 { $allowed } 중 하나여야 합니다. 적힌 값: "{ $found }".
record-no-set = "{ $found }" 구성물 세트는 내장되어 있지 않고 기보에도 들어 있지 않습니다.
record-bad-set = 기보에 든 구성물 세트의 오류: { $fault }
record-unknown-key = { $line }번째 줄: 알 수 없는 머리말 항목 "{ $key }". 그대로 보존하지만 게임에는 영향이 없습니다.
record-bad-extra = 이 머리말 줄은 적은 그대로 다시 읽을 수 없습니다: "{ $found }".
name-empty = 이름을 비워 둘 수 없습니다.
name-too-long = 이름은 { $limit }자까지만 쓸 수 있습니다.
name-control = 이름에는 줄 바꿈이나 제어 문자를 쓸 수 없습니다.

## A set's own names, and adjustments

notation-ambiguous = 이 세트에서 "{ $found }"은(는) { $ids }일 수 있습니다. 이름 대신 id를 적어 주세요.
wanted-adjusted = 조정할 항목(엔, 석탄, 설계도, 점수, 자본, 석탄 트랙, 지식, 상품, 기계)
wanted-adjusted-seat = 조정할 플레이어(예: "P2 조정: 엔 +3000")
wanted-sign = 받으면 +, 내면 - 기호
wanted-amount = 수량
adjust-range = 그렇게 하면 { $what } 값이 { $found }이(가) 됩니다. { $low }부터 { $high }까지여야 합니다.
adjust-no-factory = P{ $seat }에게는 { $good } 공장이 없습니다.
adjust-place = 상품과 기계에는 어느 공장인지 적어야 하고, 다른 항목에는 적지 않습니다.
adjust-over = 게임이 끝나서 점수만 조정할 수 있습니다.
adjust-in-turn = 조정은 차례와 차례 사이에, 일꾼 뽑기를 마친 뒤에 합니다.
adjust-limit = 한 게임에서 조정은 { $limit }번까지 할 수 있습니다.
adjusted-yen = 엔
adjusted-coal = 석탄
adjusted-blueprints = 설계도
adjusted-points = 점수
adjusted-income = 자본 트랙
adjusted-mine = 석탄 트랙
adjusted-knowledge = 지식 트랙
adjusted-goods = 상품
adjusted-machines = 기계
adjusted-after = { $turn }번째 차례 뒤 조정: { $line }

adjust-other-line = 조정 줄이 아닙니다. 예: "P1 adjust: coal +2"
