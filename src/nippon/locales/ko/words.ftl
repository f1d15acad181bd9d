# The game's words, as they stand inside a sentence.

good-silk = 비단
good-paper = 종이
good-bento = 도시락
good-lens = 렌즈
good-clock = 시계
good-bulb = 전구

colour-black = 검정
colour-blue = 파랑
colour-grey = 회색
colour-red = 빨강
colour-white = 흰색
colour-yellow = 노랑

action-invest = 산업 투자
action-produce = 생산
action-market = 지역 시장
action-machinery = 기계
action-knowledge = 지식
action-mine = 석탄
action-trains = 기차
action-ships = 배
action-export = 수출
action-consolidate = 합병
action-advance = 프리액션
action-free = 무료

track-income = 자본
track-mine = 석탄
track-knowledge = 지식

region-north = 북부
region-east = 동부
region-west = 서부
region-south = 남부

city-sapporo = 삿포로
city-sendai = 센다이
city-tokyo = 도쿄
city-yokohama = 요코하마
city-kyoto = 교토
city-osaka = 오사카
city-hiroshima = 히로시마
city-nagasaki = 나가사키

achievement-yen = 엔
achievement-mine = 석탄
achievement-knowledge = 지식
achievement-factories = 공장
achievement-machines = 기계
achievement-trains = 기차
achievement-ships = 배
achievement-regions = 지역
achievement-contracts = 계약서

bonus-blueprints = 설계도
bonus-coal = 석탄
bonus-yen = 엔
bonus-extra = 추가

## Where points come from

source-start = 시작 점수
source-regions = 지역 순위
source-ships = 배
source-market = 지역 시장
source-contracts = 계약서
source-factories = 공장
source-rewards = 보상 타일
source-wages = 미지급 임금
source-achievements = 업적
source-adjustments = 조정

## Where a component table's numbers come from

origin-rules = 규칙에 명시된 값
origin-likely = 추정값(미확인)
origin-stand-in = 임시값
origin-box = 실물에서 확인한 값

## Amounts, by the names of a gain's parts

amount-yen = { $count }엔
amount-coal = 석탄 { $count }개
amount-blueprints = 설계도 { $count }장
amount-points = { $count }점
amount-income = 자본 { $count }칸
amount-mine = 석탄 트랙 { $count }칸
amount-knowledge = 지식 { $count }칸
amount-machines = 기계 { $count }대
amount-goods = 상품 { $count }개

## A factory's perks

perk-budget-yen = 합병할 때마다 +{ $count }엔
perk-budget-coal = 합병할 때마다 석탄 +{ $count }개
perk-free-colours = 임금 { $count }색 면제
perk-reward-level = 보상 타일 { $count }단계 상향
perk-machine-discount = 기계 { $count }엔 할인
perk-transport-discount = 기차와 배 { $count }엔 할인
perk-export-yen = 계약서 달성마다 +{ $count }엔
perk-export-points = 계약서 달성마다 +{ $count }점
perk-keep-yen = 합병할 때 { $count }엔까지 보유
perk-keep-coal = 합병할 때 석탄 { $count }개까지 보유
perk-market-points = 타일을 놓을 때마다 +{ $count }점
perk-tile-strength = 상대 타일을 밀어낼 때 +{ $count }
perk-train-influence = 기차마다 영향력 +{ $count }
perk-ship-points = 점수 받는 배마다 +{ $count }점

## Lists

list-none = 없음
list-one = { $item }
list-comma = { $head }, { $tail }
list-and = { $head }, { $tail }
list-or = { $head } 또는 { $tail }

## Abilities: a gain, and the event that gives it

amount-trains = 무료 기차 { $count }대
amount-ships = 무료 배 { $count }척
ability = { $when } { $gain } 획득
ability-used = { $factory } 능력: { $gain }
trigger-invest = 산업 투자를 또 할 때마다
trigger-produce = 생산 액션마다
trigger-market = 지역 시장 액션마다
trigger-machinery = 기계 액션마다
trigger-knowledge = 지식 액션마다
trigger-mine = 석탄 액션마다
trigger-trains = 기차 액션마다
trigger-ships = 배 액션마다
trigger-export = 수출 액션마다
trigger-consolidate = 합병을 마칠 때마다
trigger-contract = 계약서마다
trigger-tile = 타일을 놓을 때마다
trigger-run = 이 공장을 가동할 때마다
trigger-machine = 이 공장에 기계를 놓을 때마다
