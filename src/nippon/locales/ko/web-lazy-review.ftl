# The replay, the review and drills.

## The replay

replay-start = 게임 시작
replay-how =
    { POINTER() ->
        [touch] 버튼으로 한 차례씩 이동합니다. 아래 막대를 끌어도 됩니다.
       *[mouse] ←, →는 한 차례씩, Page Up, Page Down은 한 라운드씩, [, ]는 실수한 차례로 이동합니다. 아래 막대를 끌어도 됩니다.
    }
replay-position = 장면
replay-place = 차례 { $turn } / { $total }
replay-first =
    { POINTER() ->
        [touch] 처음으로
       *[mouse] 처음으로(Home)
    }
replay-previous =
    { POINTER() ->
        [touch] 이전 차례
       *[mouse] 이전 차례(←)
    }
replay-next =
    { POINTER() ->
        [touch] 다음 차례
       *[mouse] 다음 차례(→)
    }
replay-last =
    { POINTER() ->
        [touch] 끝으로
       *[mouse] 끝으로(End)
    }
replay-next-fault =
    { POINTER() ->
        [touch] 다음 실수
       *[mouse] 다음 실수(])
    }
replay-to-game = 게임으로
replay-play-on = 여기서부터 두기
replay-play-on-about = { $turn }번째 차례가 끝난 장면에서 새 게임을 시작합니다. 주머니에서는 새로 뽑고, 이 게임은 그대로 남습니다.
replay-play-on-better = { $turn }번째 차례에 더 나은 수를 둔 장면에서 새 게임을 시작합니다. 주머니에서는 새로 뽑고, 이 게임은 그대로 남습니다.
replay-fork-title = ({ $turn }번째 차례부터)

## The review

review = 복기
review-running = 차례를 하나씩 분석하고 있습니다. 페이지를 떠나도 계속되고 결과는 저장됩니다.
review-chances = 승률
review-chart-loss = 손해
review-chart-how = 그래프를 짚으면 그 차례가 나옵니다. 점은 실수, 금색 선은 점수 계산입니다.
review-choices = 선택 손해
review-bag = 뽑기 운
review-luck-here = 뽑기 운
review-units = 손해와 운은 상대와의 예상 점수 차로 나타냅니다. 손해는 찾아낸 최선의 수에 비해 잃은 몫, 운은 뽑기가 가져다준 몫입니다.
review-focus-on = 카드를 누르면 그 사람만 봅니다.
review-focus-off = 카드를 다시 누르면 모두를 봅니다.
review-decisive = 승부처
review-decisive-of = { $name }의 승부처
review-hide-better = 더 나은 수 가리기
review-no-faults = 2점 이상 손해 본 차례가 없습니다.
review-none-yet = 아직 없습니다.
review-when = { $round }라운드, { $turn }번째 차례
review-swing = 최선보다 승률 −{ $percent }%p
review-played = 실제로 둔 수
review-better-turn = 더 나은 수
review-see = 장면 보기
review-retry = 다시 두기
review-retry-mistakes = 내 실수 다시 풀기
review-show-better = 더 나은 수
review-show-played = 둔 수 보기
review-sources = 점수 출처
review-master = 고수
review-master-about = 작은 숫자는 고수 봇끼리 둔 { $players }인 게임 { $games }판의 평균과의 차이입니다.
review-no-master = 고수 봇의 평균은 기본 세트로 잰 값이라 이 게임과는 비교하지 않습니다.
review-not-over = 지금까지 얻은 점수입니다. 게임이 끝나면 고수 봇의 평균과 비교해 줍니다.
review-every-turn = 모든 차례

## Drills

drills-shipped = 최선의 수 찾기
drills-shipped-about = 봇끼리 둔 게임에서, 깊이 탐색했을 때 한 가지 수가 뚜렷이 좋은 장면을 모았습니다. 그에 못지않은 수도 정답입니다. 정답은 모델이 매긴 것으로, 사람이 검토하지 않았습니다.
drills-mine = 내 실수
drills-mine-about = 복기한 게임에서 가져왔습니다.
drills-mine-none = 내 게임을 복기하면 그 게임의 실수가 여기에 모입니다.
drills-solved = { $total }문제 중 { $count }문제 해결
drills-start = 시작
drills-go-on = 이어 풀기
drills-tile = { $round }라운드 · { $players }인
drills-mistake = { $name }, { $turn }번째 차례
drills-is-solved = 해결함
drills-is-tried = 시도함
drill-number = 연습 문제 { $number }
drill-again-title = { $turn }번째 차례 다시 두기
drill-task = { $name } 차례, 최선의 수는?
drill-then = 실전에서 둔 수:
drill-then-lost = 실전에서는 이 수로 { $loss }점을 손해 봤습니다.
drill-judging = 둔 수를 살펴보는 중…
drill-right = 최선의 수입니다.
drill-nearly = 최선에 가까운 좋은 수입니다.
drill-within = 최선과 { $loss }점 차이입니다.
drill-wrong = 더 좋은 수가 있습니다.
drill-right-idea = 방향은 맞지만 더 잘 둘 수 있습니다.
drill-loses = { $loss }점 손해입니다. 다시 해 보세요.
drill-best = 최선의 수
drill-nudge = 힌트
drill-solution = 정답
drill-show-best = 최선의 수 보기
drill-solved = 정답입니다
drill-solution-shown = 정답을 확인하세요
drill-restart = 다시 풀기
drill-next = 다음 문제
drill-to-review = 복기로
