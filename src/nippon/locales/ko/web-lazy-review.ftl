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
review-decisive = 손해가 컸던 차례
review-decisive-of = { $name }의 손해가 컸던 차례
review-hide-better = 더 나은 수 가리기
review-no-faults = 2점 이상 손해 본 차례가 없습니다.
review-none-yet = 아직 없습니다.
review-when = { $round }라운드, { $turn }번째 차례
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

study-tab-drills = 연습 문제
study-tab-studies = 분석
study-tab-openings = 초반 수
lines-played = 둔 수의 진행
lines-better = 더 나은 진행
review-chance-given = 승률 { $before } → { $after }
review-outdated = 예전 신경망이 만든 복기라서 진행과 원인이 없을 수 있습니다.
review-again = 다시 복기하기
drill-against-second = 그다음으로 좋은 수는 이렇게 모자랍니다:
drill-against-played = 실제로 둔 수는 이렇게 모자랐습니다:
drills-next = 다음 문제
drills-practise = 연습하기
drills-how = 다음 문제는 실력에 맞춰 고르고, 틀린 문제는 점점 긴 간격으로 다시 나옵니다.
drills-own = 내 상자의 연습 문제
drills-own-about = 컴퓨터에서 “./run study drills --components my-box.toml”을 실행하면 내 세트의 문제를 찾아 줍니다. 그 파일을 여기에 넣으세요.
drills-older = 이전 세트(standard-1)의 문제
analysis = 분석 보드
analysis-about = 어느 자리든 직접 두어 보고, 변화도를 만들고, 가장 좋은 수를 봅니다. 게임 다시 보기의 어느 차례에서든 열 수도 있습니다.
analysis-resume = 하던 분석 이어 하기
analysis-deal = { $count }인 새 배치
analysis-import = 연구나 기보 열기
analysis-mine = 내 연구
analysis-none = 아직 없습니다. 분석 보드에서 저장하세요.
analysis-untitled = 제목 없는 연구
analysis-size = { $turns }차례 · 챕터 { $chapters }개
analysis-delete-title = 이 연구를 지울까요?
analysis-delete-about = 내보내지 않았다면 “{ $name }” 연구는 되살릴 수 없습니다.
analysis-best = 좋은 수
analysis-turns = 변화도
analysis-notes = 메모
analysis-add-line = 이 수를 두고 예상 진행을 더합니다
analysis-deepening = 더 깊이 읽는 중: { $depth }/{ $most }
analysis-depth = 깊이 { $depth }/{ $most }. 숫자는 둘 사람의 예상 점수 차입니다.
analysis-deeper = 더 깊이
analysis-promote = 주 진행으로
analysis-delete = 여기부터 지우기
analysis-undo = 되돌리기
analysis-reroll = 다시 뽑기
analysis-choose-draw = 뽑기 정하기
analysis-comment = 이 장면에 붙일 설명
analysis-ring = 동그라미
analysis-arrow = 화살표
analysis-ring-how = 구성물을 누르면 표시되고, 다시 누르면 지워집니다.
analysis-arrow-how = 화살표가 시작할 곳을 누르세요. 같은 화살표를 다시 그리면 지워집니다.
analysis-arrow-to = 이제 가리킬 곳을 누르세요.
analysis-chapter = 여기서 시작하는 장의 제목
analysis-chapters = 장
analysis-find = 이 수 찾기: 설명 모드가 이 차례 앞에서 멈춥니다
analysis-study = 연구
analysis-study-about = 연구에는 변화도, 설명, 표시와 구성물 세트가 함께 담깁니다. 설명 모드는 이를 여러 사람에게 장별로 보여 줍니다.
analysis-saved = 저장했습니다.
analysis-unsaved = 아직 저장하지 않았습니다. 다른 장면을 열 때까지는 이 브라우저에 남아 있습니다.
analysis-save-copy = 사본 저장
analysis-teach = 설명 모드
analysis-found = 정답입니다!
analysis-not-that = 그 수가 아닙니다. 다시 해 보거나, 다음으로 넘겨 답을 보세요.
openings-seat = 자리
openings-turn = { $number ->
        [1] 첫 차례
       *[other] { $number }번째 차례
    }
openings-share = 빈도
openings-wins = 승률
openings-points = 점수
openings-own = 내 게임의 승리
openings-about = 모델이 매긴 자료입니다. 고수({ $network })끼리 둔 { $games }게임에서 집계했습니다. 배치가 유리할 때 고른 수이므로, 승률이 높다고 더 좋은 수라는 뜻은 아닙니다. 게임 수가 적을수록 더 그렇습니다.
challenges-about = 정해진 장면에서 봇을 상대로 목표를 이룹니다. 몇 차례면 끝나고 레이팅에 반영되지 않으며, 성공한 기보가 하나씩 들어 있습니다.
challenges-size = 약 { $turns }차례, 상대는 { $level } 봇
challenges-solution = 풀이 보기
profile-rating = 레이팅
profile-unrated = 레이팅 게임을 한 판 끝내면 레이팅이 생깁니다.
profile-rating-about = 레이팅 게임 { $games }판. 가장 가까운 단계는 { $level }입니다.
profile-scale = 이 수치는 봇 여덟 단계끼리의 성적으로 정한 자체 기준이며, 다른 곳의 레이팅과 비교할 수 없습니다.
profile-ladder = 단계를 누르면 그 봇 3명과 레이팅 게임을 시작합니다. 이겨 본 단계에는 체크 표시가 붙습니다.
profile-beaten = 이겨 봄
profile-progress = 진행 상황
profile-drills = { $solved }개 해결, 다시 풀 문제 { $due }개
profile-games = 끝낸 게임
profile-device = 다른 기기 연결
profile-device-about = 10분 안에 내 다른 기기에서 여세요. 한 번만 쓸 수 있습니다. 그 기기가 내 게임과 권한을 모두 갖게 되니 다른 사람에게는 보여 주지 마세요.
insights = 내 경향
insights-too-few = 경향을 보기에는 아직 게임이 적습니다. 끝내고 복기한 게임이 { $needed }판 필요한데, 지금은 { $reviewed }판입니다.
insights-review = 다른 게임 복기하기
insights-mistakes = 최근 복기한 { $count }판에서 손해가 큰 실수
insights-cost = 한 판에 { $loss }점, 모두 { $turns }차례.
insights-worst = 내 실수 다시 두기
insights-chapter = 튜토리얼
insights-loss = 게임별 한 차례 평균 손해
insights-sources = 점수 출처: 고수와 비교
insights-source = 나 { $own }점, 고수 { $master }점
theme-region = 지역 순위
theme-region-advice = 타일이나 기차 하나로 순위가 바뀌는 곳을 찾으세요.
theme-scoring = 점수 계산 직전
theme-scoring-advice = 점수 계산까지 내 차례가 몇 번 남았는지 세어 보세요.
theme-wages = 임금
theme-wages-advice = 이미 가진 색의 일꾼을 먼저 살펴보세요.
theme-achievement = 업적
theme-achievement-advice = 가장 많이 모을 업적에 높은 타일을 놓고, 그것을 키우세요.
theme-waste = 낭비
theme-waste-advice = 합병하기 전에 엔과 석탄을 다 쓰세요.
theme-production = 생산
theme-production-advice = 기계를 놓은 공장 여러 개를 한 번에 가동하세요.
theme-factory = 공장
theme-factory-advice = 필요한 공장은 상대보다 먼저 지으세요.
theme-export = 수출
theme-export-advice = 한 번의 액션으로 계약서 여러 장을 달성하세요.
theme-growth = 트랙
theme-growth-advice = 초반에 올린 자본, 석탄, 지식은 게임 내내 보탬이 됩니다.
theme-other = 여러 가지
theme-other-advice = 복기에서 진행을 한 수씩 따라가 보세요.

drills-import = 연습 문제 가져오기

profile-join = 합치기
profile-join-title = 내 기기에서 만든 링크인가요?
profile-join-about = 이 브라우저의 게임, 자리, 세트, 레이팅을 링크를 만든 기기의 것과 합쳐 두 기기가 함께 씁니다. 되돌릴 수 없습니다. 다른 사람이 보낸 링크라면 취소하세요.

challenges-solution-how = ›를 누르면 목표를 이룬 게임을 따라갑니다.

analysis-title = 연구 이름

openings-games = { $count }판
