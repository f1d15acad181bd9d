# A turn in the making, the log and the scores.

## What to do next

turn-bar = 내 차례
prompt-turn = 일꾼을 가져가거나 합병하세요
prompt-last = 마지막 차례입니다. 합병하세요
prompt-action = 이 일꾼으로 할 액션을 고르세요
prompt-worker = 이 액션에 쓸 일꾼을 고르세요
prompt-invest = 지을 공장을 고르세요
prompt-produce = 가동할 공장을 고르세요
prompt-market = 도시의 칸을 고르세요
prompt-tile = 놓을 타일을 고르세요
prompt-bump = 돌려보낼 타일을 고르세요
prompt-machinery = 기계를 놓을 곳을 고르세요
prompt-climb = 몇 칸 올릴지 고르세요
prompt-transport = 놓을 지역을 고르세요
prompt-export = 달성할 계약서를 고르세요
prompt-pay = 낼 상품을 고르세요
prompt-reward = 보상 타일을 고르세요
prompt-achievement = 타일을 놓을 업적을 고르세요
prompt-more = 더 고르거나 확정하세요
prompt-confirm = 차례를 확정하세요
prompt-hint = 빛나는 곳을 누르세요. 확정 전에는 되돌릴 수 있습니다.
prompt-waiting = { $name } 생각 중…
prompt-winners =
    { $names } { $count ->
        [1] 승리
       *[other] 공동 승리
    }
turn-back = 뒤로
turn-cancel = 취소
turn-confirm = 확정
turn-skip = 건너뛰기
turn-results = 결과 보기
turn-spend = { $good } { $count }개로 영향력 { $tile } 타일
turn-steps = { $count }칸
turn-spare = 예비로 두기
turn-not-now = 지금은 고를 수 없습니다. { $prompt }.
turn-out-of-date = 그사이 게임이 진행되어 최신 상태를 불러왔습니다.

## Wasteful turns

warning-title = 이대로 확정하면 손해가 있습니다
warning-yen = 쓰지 않은 { $count }엔을 버리게 됩니다.
warning-coal = 쓰지 않은 석탄 { $count }개를 버리게 됩니다.
warning-goods = 공장이 가득 차 상품 { $count }개를 잃습니다.
warning-machines = 공장에 자리가 없어 기계 { $count }개는 버려집니다.
warning-trains = 무료 기차 { $count }대는 놓을 수 없어 버려집니다.
warning-ships = 무료 배 { $count }척은 놓을 수 없어 버려집니다.
warning-wage = 일꾼 색 { $count }가지의 임금을 내지 못해 점수를 잃습니다.
warning-steps = 트랙 끝에 닿아 { $count }칸은 올리지 못합니다.
warning-off = 다시 경고하지 않기
warning-back = 다시 생각하기
warning-confirm = 그대로 확정

## The log

log-title = 기록
log-empty = 진행한 차례가 여기에 기록됩니다.
log-new = 지난 내 차례 이후
log-said = { $name }: { $deeds }.
log-join = { $head }, 이어서 { $tail }
log-took = { $colour } 일꾼으로 { $action } 선택
log-invest = { $good } 공장 건설({ $effect })
log-produce = { $goods } 생산
log-market = { $tiles } 배치
log-placement = { $city } { $good } 칸에 영향력 { $tile } 타일
log-bump = { $placement }({ $good } 칸의 타일 회수)
log-machinery = 기계 { $count }대 구입({ $places })
log-spare = 예비
log-climb = { $track } 트랙 { $count }칸 전진
log-trains = { $regions }에 기차 배치
log-ships = { $regions }에 배 배치
log-export = { $contracts } 계약서 달성
log-contract = { $number }번
log-consolidate = 합병
log-reward = 합병 후 { $reward } 타일 획득
log-reward-on = 합병 후 { $reward } 타일을 { $achievement } 업적에 배치
log-advance = 설계도로 { $track } 트랙 1칸 전진
log-free-trains = { $regions }에 무료 기차 { $count }대 배치
log-free-ships = { $regions }에 무료 배 { $count }척 배치
log-round-ended = { $round }라운드 종료

## Scores

scores-scoring = { $number }차 점수 계산(총 { $count }회)
scores-continue = 계속
scores-influence = 영향력
scores-points = 점수
scores-gained = 이번에 얻은 점수
scores-now = 지금 게임이 끝난다면
scores-now-about = 지금 상태에서 마지막 점수 계산과 마지막 합병을 하고, 업적 점수까지 더한 값입니다.
scores-regions = 지금 순위로 본 다음 점수 계산
scores-source = 항목
scores-total = 합계
scores-table = 지역 순위별 점수
scores-table-short = 점수 계산
scores-after-round = { $round }라운드 후
scores-place = { $place }위
scores-chart = 점수 변화
scores-chart-so-far = 지금까지 받은 점수
scores-chart-round = { $round }라운드
scores-rematch = 한 판 더
scores-see-table = 테이블 보기

log-invest-named = { $name } 건설({ $good }: { $effect })

prompt-free-trains = 무료 기차를 놓을 지역을 고르세요
prompt-free-ships = 무료 배를 놓을 지역을 고르세요
