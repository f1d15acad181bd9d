# Why a turn is good or bad, and what reviews are refused with.

grade-good = 좋은 수
grade-inaccuracy = 아쉬운 수
grade-mistake = 실수
grade-blunder = 큰 실수
review-rough = 봇이 학습한 범위를 크게 벗어난 수치가 이 구성물 세트에 있어, 평가가 정확하지 않을 수 있습니다.

server-no-drill = 그런 연습 문제는 없습니다.
server-too-many-reviews = 이미 복기 { $limit }건을 분석하고 있습니다. 하나가 끝날 때까지 기다려 주세요.
server-game-over = 게임이 끝난 장면이라 더 둘 차례가 없습니다.
server-turn-unfinished = 아직 차례를 마치지 않았습니다.

## The regions. These are completed by `reason-plain` or `reason-timed`.

reason-plain = { $deed }.
reason-timed = { $when } { $deed }.
reason-when-now = 점수 계산 직전에
reason-when-turns = 점수 계산을 { $count }차례 앞두고
reason-when-soon = 빠르면 { $count }차례 뒤인 점수 계산을 앞두고
reason-takes-place = { $region } { $place }위를 차지합니다(+{ $count }점)
reason-shares-place = { $region } 공동 { $place }위에 오릅니다(+{ $count }점)
reason-ship-points = { $region }의 배 점수가 { $count }점 늘어납니다
reason-holds = { $region }에서 2위와의 영향력 차이를 { $count }까지 벌립니다
reason-influence = { $region } 영향력을 { $count }까지 올립니다
reason-pushes = { $region }에서 { $name }의 점수를 { $count }점 깎습니다
reason-scores-now = 유리할 때 라운드를 끝내 점수 계산을 합니다. { $count }점을 받고, 상대는 많아야 { $rival }점입니다.

## The actions

reason-factory = { $good } 칸에 팔 수 있게 됩니다. 지도의 { $count }칸 중 { $empty }칸이 비어 있습니다.
reason-perk = 지속 효과: { $perk }.
reason-stocked = 짓자마자 상품 { $count }개가 생깁니다.
reason-goods = 상품 { $count }개를 만들어 재고가 { $stock }개가 됩니다.
reason-goods-for-export = 상품 { $count }개를 만들어 다음 차례에 수출할 수 있습니다.
reason-goods-for-market = 상품 { $count }개를 만들어 다음 차례에 지역 시장에 낼 수 있습니다.
reason-tiles = 지도에 타일 { $count }개를 놓습니다.
reason-bonus = 지역 보너스도 받습니다: { $amount }.
reason-output = 공장을 모두 가동할 때 나오는 상품이 { $before }개에서 { $after }개로 늘어납니다.
reason-spare = 다음 공장에 쓸 기계 { $count }대를 마련해 둡니다.
reason-knowledge-level = 지식이 { $value }까지 올라 설계도 없이 { $level }레벨 공장을 지을 수 있습니다.
reason-knowledge = 지식을 { $value }까지 올립니다.
reason-knowledge-steps = 다음 지식 단계에 { $count }칸 다가갑니다.
reason-mine = 합병할 때마다 석탄 { $coal }개를 받게 됩니다.
reason-mine-for = 합병할 때마다 석탄 { $coal }개를 받게 됩니다. 공장을 모두 가동하려면 { $burnt }개가 듭니다.
reason-trains = 기차가 모두 { $count }대가 됩니다.
reason-ships = 배가 모두 { $count }척이 됩니다.
reason-contracts = 달성한 계약서가 { $count }장이 됩니다.
reason-export-yen = 합병 전에 쓸 { $yen }엔이 들어옵니다.
reason-reward = { $achievement } 업적의 ×{ $multiplier } 타일은 벌써 { $count }점짜리입니다.
reason-reward-early = { $achievement } 업적의 ×{ $multiplier } 타일은 아직 0점이지만 키울 수 있습니다.
reason-reward-final = { $achievement } 업적의 ×{ $multiplier } 타일로 { $count }점을 얻습니다.
reason-last-tile = 마지막 남은 ×{ $multiplier } 타일을 가져옵니다.
reason-budget = 가진 돈이 { $before }엔에서 { $after }엔이 되고, 석탄은 { $coal }개가 됩니다.
reason-final = { $count }점으로 게임을 마칩니다.
reason-points = 곧바로 { $count }점을 얻습니다.
reason-income = 합병 때 받는 자본이 { $yen }엔으로 오릅니다.
reason-achievement = { $achievement } 업적이 { $count }점 늘어납니다.
reason-same-colour = 이미 있는 { $colour } 일꾼이라 임금이 늘지 않습니다.
reason-more-of-colour = { $colour } 일꾼은 액션칸에 { $count }명이 더 있어 임금을 늘리지 않고 이어 가기 좋습니다. { $other } 일꾼은 { $few }명입니다.
reason-other-colour = 차이는 일꾼입니다. { $colour } 일꾼을 가져가고 { $other } 일꾼은 남겨 둡니다.
reason-reach = 이 일꾼으로 ×{ $multiplier } 타일까지 노릴 수 있습니다.

## What a turn gives away

reason-unpaid = 임금을 내지 못해 { $count }점을 잃습니다.
reason-wasted-yen = 쓰지 않은 { $count }엔을 버립니다.
reason-wasted-coal = 쓰지 않은 석탄 { $count }개를 버립니다.
reason-wasted-goods = 공장이 가득 차 상품 { $count }개를 잃습니다.
reason-wasted-steps = 트랙 끝에 닿아 { $count }칸을 잃습니다.
reason-new-colour = 새로운 색의 일꾼이라 임금이 늘어납니다.
reason-early-scoring = 점수 계산을 앞당깁니다.
review-network = 신경망 { $network }의 판정입니다.

## Why a turn is worse: what differs at the ends of two lines

why-when =
    { $when ->
        [last] 마지막 점수 계산에서
        [held] 점수 계산에서
       *[soon] 이 진행 끝의 순위대로라면
    }
why-place = { $place }위
why-none = 뚜렷한 원인은 없습니다. 작은 손해가 여기저기 쌓입니다.
why-region = { why-when } { $region } 점수가 { $played }점에 그칩니다. 더 나은 수로는 { $best }점입니다.
why-region-taken = { why-when } { $region } { why-place }는 { $rival } 차지입니다. 그곳의 내 점수는 { $best }점이 아니라 { $played }점입니다.
why-space-taken = { $city }의 { $good } 칸을 { $rival }에게 내줍니다. { why-when } { $region } { why-place }도 넘어가고, 그곳의 내 점수는 { $best }점이 아니라 { $played }점입니다.
why-region-rival = { why-when } { $rival }에게 { $region } { $played }점을 허용합니다. 더 나은 수로는 { $best }점으로 막습니다.
why-achievement-units = { $achievement } 업적이 { $played }점에 머뭅니다. 더 나은 수로는 { $best }점이 됩니다.
why-achievement-tile = 더 나은 진행에서는 { $units }단위를 모은 { $achievement } 업적에 ×{ $tile } 타일을 놓아 { $best }점이 됩니다. 여기서는 { $played }점입니다.
why-achievement-elsewhere = 보상 타일을 { $other_achievement } 업적에 놓으면 { $gained }점만 늘어납니다. { $units }단위를 모은 { $achievement } 업적에 ×{ $tile } 타일을 놓으면 { $played }점이 { $best }점이 됩니다.
why-contracts = 계약서와 그 보상을 놓칩니다. 이 진행에서는 { $played }장, 더 나은 진행에서는 { $best }장을 달성합니다.
why-contract-points = 계약서 점수가 더 나은 진행보다 { $points }점 적습니다.
why-source = { $source } 점수가 { $played }점입니다. 더 나은 수로는 { $best }점입니다.
why-unpaid = 임금을 다 내지 못해 { $points }점을 더 잃습니다.
why-wages = 다음 합병 때 임금을 낼 색이 { $played }가지가 됩니다. 더 나은 진행에서는 { $best }가지라서, 쓸 돈이 { $yen }엔 적습니다.
why-wasted-yen = 이 진행에서는 합병하면서 모두 { $played }엔을 버립니다. 더 나은 진행에서 버리는 돈은 { $best }엔입니다.
why-wasted-coal = 이 진행에서는 합병하면서 석탄을 모두 { $played }개 버립니다. 더 나은 진행에서는 { $best }개입니다.
why-wasted-goods = 공장이 가득 차 상품 { $played }개를 잃습니다. 더 나은 진행에서는 { $best }개입니다.
why-wasted-steps = 트랙 끝에 닿아 { $played }칸을 잃습니다. 더 나은 진행에서는 { $best }칸입니다.
why-actions = 합병에 차례를 씁니다. 같은 시간 동안 액션을 { $best }번이 아니라 { $played }번 합니다.
why-idle = 이어지는 차례 동안 { $good } 공장을 한 번도 가동하지 못합니다. 그동안 만드는 상품은 모두 { $played }개로, 더 나은 진행의 { $best }개보다 적습니다.
why-goods = 이어지는 차례 동안 만드는 상품이 { $played }개에 그칩니다. 더 나은 진행에서는 { $best }개입니다.
why-machines = 몇 차례 뒤 기계가 { $played }대에 그쳐 생산량이 적습니다. 더 나은 진행에서는 { $best }대입니다.
why-factory-taken = 더 나은 진행에서는 내가 짓는 공장({ $factory })을 { $rival }에게 빼앗깁니다.
why-factory = 더 나은 진행이라면 지었을 공장({ $factory })을 짓지 못합니다. 그 상품으로는 영향력 타일을 { $highest }까지 놓을 수 있습니다.
why-factory-other = 더 나은 진행에서는 다른 공장({ $factory })을 짓습니다.
why-with-ability = { $reason } 공장 능력: { $ability }.
why-income = 몇 차례 뒤 자본이 { $played }엔에 그쳐 예산이 계속 적습니다. 더 나은 진행에서는 { $best }엔입니다.
why-mine = 몇 차례 뒤 석탄 트랙이 { $played }에 그쳐 공장을 덜 가동합니다. 더 나은 진행에서는 { $best }까지 오릅니다.
why-knowledge = 몇 차례 뒤 지식이 { $played }에 그쳐 좋은 공장에 설계도가 더 듭니다. 더 나은 진행에서는 { $best }까지 오릅니다.

reason-wasted-machines = 공장에 자리가 없어 무료 기계 { $count }개를 잃습니다.
reason-wasted-trains = 무료 기차 { $count }개를 놓지 못하고 잃습니다.
reason-wasted-ships = 무료 배 { $count }개를 놓지 못하고 잃습니다.
factory = { $good } { $number }번 공장
