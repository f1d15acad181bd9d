## Misuse of a research environment

env-needs-extra = 추가 패키지 묶음 "research"에 들어 있는 "{ $module }" 패키지가 필요합니다. 니폰 폴더에서 `pip install ".[research]"` 명령을 실행하세요.
env-not-whole = { $name } 값은 { $low }부터 { $high }까지의 정수여야 합니다. 받은 값: { $found }
env-not-an-observation = 관측값은 실수 { $size }개여야 합니다. 받은 값: { $found }
env-no-layout = 없는 레이아웃입니다: { $found }. 이 버전에 있는 레이아웃: { $known }.
env-layout-cannot-show = 레이아웃 { $layout }에는 이 게임의 다음 요소를 담을 수 없습니다: { $parts }.
env-seating = bots 값은 자리 { $players }개에 하나씩 대응하는 리스트여야 하며, 직접 둘 자리는 None입니다. 받은 값: { $found }
env-only-bots = 모든 자리가 봇이라 직접 둘 자리가 없습니다. 한 자리를 None으로 두거나, 봇끼리의 대전은 `nippon arena` 명령을 쓰세요.
env-not-a-bot = 봇은 내장 봇의 이름이거나 choose(game) 메서드가 있는 객체여야 합니다. 받은 값: { $found }
env-reset-first = 진행 중인 게임이 없습니다. 먼저 reset() 메서드를 호출하세요.
env-seed-count = 시드는 하나만 주거나 게임 수({ $games })만큼 주어야 합니다. 받은 개수: { $found }
env-steps = 게임 { $games }개에 하나씩 정수 단계 번호를 주어야 합니다. 받은 값: { $found }
env-refused = { $game }번 게임의 { $step }번 단계: { $why }
env-observer-parameters = 니폰의 옵저버는 매개변수를 받지 않습니다.

## The table as text

env-to-move = { $round }라운드, { $turn }번째 차례: P{ $seat } 차례
env-chance = { $round }라운드, { $turn }번째 차례: 뽑기 후 P{ $seat } 차례
env-winners = 게임 종료, 승자
env-draft = 이번 차례
env-rows = 일꾼열
env-bag = 주머니
env-rewards = 보상 타일
env-tracks = 트랙
env-workers = 일꾼
env-tiles = 영향력 타일
env-factories = 공장
env-factory = { $id } (상품 { $goods }, +{ $machine })
env-spares = 예비 기계
env-contracts = 달성한 계약서
env-trains = 기차
env-ships = 배
env-achievements = 업적

## Their rows in `nippon bench`

bench-row-batch = 배치 환경의 단계 수
bench-row-pettingzoo = PettingZoo 환경의 단계 수
bench-row-connect-four = connect_four_v3 (기준)
