# The position, its reference pages and its story, in the terminal.

board-round = 라운드
board-over = 게임 종료
board-last-turns = 마지막 합병
board-turns-left = 황금 라운드: { $count }차례 남음
board-takes-left = 종료까지 일꾼 최소 { $count }명
board-rows = 일꾼열
board-bag = 주머니
board-map = 일본
board-map-key = (2)는 해외 기업의 영향력, P1:3은 플레이어의 타일
board-bonus = 타일마다 { $gain }
board-free-spaces = 기차/배 { $count }칸 남음
board-influence = 영향력
board-supply = 공급처
board-factories = 공장
board-rewards = 보상 타일
board-companies = 회사
foreign = 해외 기업
foreign-short = 해외
points-short = { $count }점

company-points = 점수
company-yen = 엔
company-coal = 석탄
company-blueprints = 설계도
company-income = 자본 트랙
company-mine = 석탄 트랙
company-knowledge = 지식 트랙
company-workers = 일꾼
company-tiles = 남은 타일
company-factories = 공장
company-transport = 기차/배
company-contracts = 달성한 계약서
company-achievements = 업적
company-spares = 예비 기계 { $count }대

## Costs and gains; `signed` is the count with its sign

change-yen = { $signed }엔
change-coal = 석탄 { $signed }
change-blueprints = 설계도 { $signed }
change-good = { $name } { $signed }
change-machines = 기계 { $signed }
change-steps = { $name } 트랙 { $signed }칸
change-influence = { $name } 영향력 { $signed }
change-points = { $signed }점

waste-yen = 남은 { $count }엔은 버려집니다.
waste-coal = 남은 석탄 { $count }개는 버려집니다.
waste-goods = { $name } { $count }개는 공장이 가득 차서 버려집니다.
waste-machines = { $name } 공장에 자리가 없어 기계 { $count }개는 버려집니다.
waste-trains = 무료 기차 { $count }대는 놓을 수 없어 버려집니다.
waste-ships = 무료 배 { $count }척은 놓을 수 없어 버려집니다.
waste-steps = { $name } 트랙이 끝나서 { $count }칸은 버려집니다.
waste-wage = 임금 { $count }색 미지급: -{ $points }점.

## What a turn did

told-invest = { $colour } 일꾼으로 { $things } 공장을 지었습니다.
told-produce = { $colour } 일꾼으로 { $things } 공장을 가동했습니다.
told-market = { $colour } 일꾼으로 타일을 놓았습니다: { $things }.
told-machinery = { $colour } 일꾼으로 기계 { $count }대를 샀습니다: { $things }.
told-knowledge = { $colour } 일꾼으로 지식 트랙을 { $count }칸 올렸습니다.
told-mine = { $colour } 일꾼으로 석탄 트랙을 { $count }칸 올렸습니다.
told-trains = { $colour } 일꾼으로 { $things }에 기차를 놓았습니다.
told-ships = { $colour } 일꾼으로 { $things }에 배를 놓았습니다.
told-export = { $colour } 일꾼으로 { $things } 계약서를 달성했습니다.
told-advance = 프리액션으로 { $track } 트랙을 1칸 올렸습니다.
told-free-trains = { $things }에 무료 기차를 놓았습니다.
told-free-ships = { $things }에 무료 배를 놓았습니다.
told-consolidate = 합병했습니다.
told-consolidate-reward = 합병하고 { $tile } 타일을 { $achievement } 업적에 놓았습니다.
told-consolidate-aside = 합병하고 { $tile } 타일을 받았습니다.
told-placement = { $city } { $good } 칸에 { $tile }
told-spare = 예비
told-tile-returned = { $city } { $good } 칸에 있던 { $seat }의 { $tile }짜리 타일이 주인에게 돌아갔습니다.
told-row-moved = { $row }번 일꾼열이 { $slot } 칸으로 옮겨졌습니다.
told-drawn = 주머니에서 일꾼 { $count }명을 뽑았습니다.
told-round-ended = { $round }라운드가 끝났습니다.

## Scores

scoring-title = { $number }차 점수 계산
scoring-region = 지역
scoring-place = 순위
scoring-who = 회사
scoring-influence = 영향력
scoring-points = 점수
scoring-ships = 배
scoring-total = 합계
result-title = 최종 점수
result-win = { $points }점으로 승리했습니다!
result-shared = { $points }점으로 공동 승리했습니다!

## Reference pages

page-factories = 공장
page-contracts = 계약서
page-contracts-key = "2+1"은 한 상품 2개와 다른 상품 1개입니다.
page-achievements = 업적
page-achievements-key = 게임이 끝나면 업적마다 단위 수에 배수를 곱한 만큼 점수를 얻습니다.
page-tracks = 트랙과 상품 가치
page-tiles = 상품 1 / 2 / 3개로 놓을 수 있는 최고 타일: { $tiles }
page-next-scoring = 지금 상태로 본 다음 점수 계산
page-if-ended = 지금 게임이 끝난다면
column-factory = 공장
column-knowledge = 지식
column-coal = 석탄
column-owner = 주인
column-ability = 능력
column-needs = 필요한 상품
column-gain = 보상
column-done = 달성
factory-once = 즉시: { $gain }
factory-coal = 석탄 { $count }개로 가동
unit-yen = { $per }엔마다
unit-mine = 별 { $per }개마다
unit-knowledge = 별 { $per }개마다
unit-factories = 2~3레벨 공장 { $per }개마다
unit-machines = +2 기계 공장 { $per }개마다
unit-trains = 기차 { $per }대마다
unit-ships = 배 { $per }척마다
unit-regions = 타일이 있는 지역 { $per }곳마다
unit-contracts = 계약서 { $per }장마다
told-ability = { $factory }: { $when } 발동하는 능력을 썼습니다.
