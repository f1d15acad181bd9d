# The table: its pieces, and what each says of itself.

## The bar

table-round = { $round }/{ $rounds } 라운드
table-round-name = { $round }라운드
table-round-about = 일꾼열이 바닥나 주머니에서 새로 채울 때 라운드가 끝납니다.
table-round-gold = 황금 라운드: 모두 한 번씩만 차례를 진행합니다.
table-round-scoring = 끝나면 지역 점수를 계산합니다. 1~3위는 { $points }점을 받습니다.
table-draw-due = 일꾼을 뽑을 차례
table-takes-left =
    { $count ->
        [0] 이번 차례로 라운드 종료
       *[other] 라운드 종료까지 최소 { $count }차례
    }
table-takes-about = 모든 플레이어를 합쳐 적어도 이만큼 일꾼을 더 가져가야 라운드가 끝납니다.
table-turns-left = 라운드 종료까지 { $count }차례
table-last-consolidations = 마지막 합병
table-over = 게임 종료
table-undo = 무르기
table-scores = 점수
table-help = 도움말
table-tabs = 테이블 영역
table-tab-workers = 액션
table-tab-map = 지도
table-tab-supply = 공급처
table-tab-company = 회사
table-tab-log = 기록
table-stand-in = ※ 임시값입니다. 실제 게임의 숫자는 공개되어 있지 않습니다.
table-likely = 실물로 확인하지 못한 추정값입니다.
table-goods = { $good } { $count }개
table-spend = { $amount } 지불
table-gain = { $amount } 획득
table-influence = { $region } 영향력 { $count }
table-rule = 규칙 { $rule }

## Workers and actions

table-slots = 액션칸
table-worker = { $colour } 일꾼
table-worker-about = 가져가면 할 수 있는 액션: { $actions }. 합병할 때 일꾼 색마다 임금 { $wage }엔을 냅니다.
table-worker-held = 이미 가진 색이라 임금이 늘지 않습니다.
table-rows = 일꾼열
table-row = 일꾼열 { $row }: { $workers }
table-row-about = 액션칸이 비면 맨 위 일꾼열이 그 자리로 들어갑니다.
table-bag = 주머니
table-bag-about = 일꾼은 여기서 무작위로 뽑고, 합병하면 다시 들어옵니다.
about-invest = { $price }엔으로 공장을 짓습니다. 모자란 지식은 설계도로 채웁니다.
about-produce = 내 공장 1~3곳을 가동합니다. 석탄을 내고 상품을 만듭니다.
about-market = 상품을 내고 한 지역에 영향력 타일 1~3개를 놓습니다. 놓을 때마다 지역 보너스를 받습니다.
about-machinery = 기계 1~3대를 한 대에 { $price }엔으로 삽니다. 기계마다 공장의 생산량이 1 늘어납니다.
about-knowledge = { $prices }엔을 내고 지식 트랙을 1 / 2 / 3칸 올립니다. 좋은 공장일수록 지식이 많이 필요합니다.
about-mine = { $prices }엔을 내고 석탄 트랙을 1 / 2 / 3칸 올립니다. 합병 때 받는 석탄이 늘어납니다.
about-trains = 서로 다른 지역에 기차 1~3대를 한 대에 { $price }엔으로 놓습니다. 내 타일이 있는 지역이면 기차마다 영향력이 { $value } 늘어납니다.
about-ships = 서로 다른 지역에 배 1~3척을 한 척에 { $price }엔으로 놓습니다. 점수 계산 때 그 지역에서 1위나 2위이면 배마다 { $value }점을 받습니다.
about-export = 상품을 내고 계약서 1~3장을 달성합니다.
about-consolidate = 일꾼을 가져가는 대신 합병합니다. 남은 엔과 석탄을 버리고 새로 받습니다. 일꾼이 3명 이상이면 보상 타일도 받습니다. 끝으로 임금을 내고 일꾼을 주머니에 돌려놓습니다.
table-budget = 새로 받는 것: { $budget }.
table-discards = 버리는 것: { $amounts }.
table-wages = 임금: { $yen }엔(일꾼 색 { $count }가지).
table-wages-short = 임금
table-unpaid = 임금을 다 내지 못해 { $count }점을 잃습니다.
table-reach = 보상 타일: ×{ $multiplier }까지.
table-no-reach = 보상 타일은 받지 못합니다.

## The map

table-map = 일본 지도
table-space = { $city } { $good }
table-space-empty = 빈칸: 해외 기업의 영향력 { $value }.
table-space-tile = { $name }의 영향력 { $tile } 타일이 해외 기업 영향력({ $value })을 덮고 있습니다.
table-space-about = { $good } 1, 2, 3개로 각각 { $tiles } 이하의 타일을 놓습니다.
table-city-count = 이 도시의 타일: { $count }/{ $limit }개.
table-region-bonus = 타일을 놓을 때마다 받는 보너스: { $bonus }.
table-region-transport = 기차와 배: { $count }/{ $limit }칸.
table-region-built = { $name }: 기차 { $trains }대, 배 { $ships }척
table-standing-about = 지금 상태로 다음 점수 계산을 하면:
table-standing-line = { $place }위 { $name }: 영향력 { $influence }, { $points }점
table-standing-foreign = { $place }위 해외 기업: 영향력 { $influence }
table-foreign-short = 해외
table-foreign = 해외 기업

## The supply

table-factories = 공장
table-factory-needs = 가격 { $price }엔, 필요한 지식 { $knowledge }. 가동할 때 석탄 { $coal }개가 듭니다.
table-factory-gain = 지을 때: { $gain }.
table-factory-perk = 지속 효과: { $perk }.
table-factory-gives = { $gain } 획득
table-factory-coal = 석탄 { $count }개로 가동
table-factory-taken = 이미 { $name }의 공장입니다.
table-factory-meant = { $good } { $number }번
table-factory-owner = 주인: { $name }
table-level = { $level }레벨
table-level-about = 지식 { $knowledge } 이상이 필요하고 석탄 { $coal }개로 가동합니다. 상품 1, 2, 3개로 각각 { $tiles } 이하의 타일을 놓습니다.
table-rewards = 보상 타일
table-reward = ×{ $multiplier }({ $bonus })
table-reward-extra = 추가 ×{ $multiplier }
table-reward-about = 합병할 때 받아 업적의 배수로 씁니다. 일꾼이 많을수록 높은 타일을 받습니다. { $count }개 남았습니다.

## A company

table-companies = 회사
table-company = { $name }의 회사
table-company-about = 누르면 이 회사의 개인판을 봅니다.
table-company-final = 지금 끝난다면 { $count }점.
table-company-back = 내 개인판으로
table-to-move = 현재 차례
table-you = 나
about-yen = 공장, 기계, 트랙, 기차, 배에 씁니다. 남은 엔은 합병할 때 버립니다.
about-coal = 공장을 가동하는 데 씁니다. 남은 석탄은 합병할 때 버립니다.
about-blueprints = 산업 투자 때 한 장이 지식 1을 대신하고, { $count }장으로 아무 트랙이나 한 칸 올립니다.
about-track-income = 합병할 때마다 받는 엔입니다(단위: 1,000엔).
about-track-mine = 합병할 때마다 받는 석탄입니다.
about-track-knowledge = 공장을 지을 때 쓰는 지식입니다.
table-track = { $track } 트랙: { $value }
table-track-name = { $track } 트랙
table-track-step = { $track } 트랙 { $step }번째 칸: { $value }
table-track-star = 도달한 별은 업적 점수가 됩니다.
table-advance = 프리액션: { $track }
table-advance-about = 액션 전후에 설계도 { $count }장으로 한 칸 올립니다.
table-workers = 일꾼
table-workers-held = 일꾼: { $workers }
table-tiles = 영향력 타일
table-tile = 영향력 타일 { $tile }
table-tile-about = 지역 시장 액션으로 도시에 놓습니다.
table-tile-away = 지도에 놓여 있습니다.
table-trains-left = 남은 기차: { $count }대
table-ships-left = 남은 배: { $count }척
table-transport-income = { $numbers }번째를 놓을 때마다 자본 트랙이 한 칸 오릅니다.
table-no-factory = { $good } 공장 없음
table-no-factory-about = 산업 투자 액션으로 지을 수 있습니다.
table-plant-about = 상품 { $goods }/{ $storage }개. 가동하면 석탄 { $coal }개로 { $output }개를 만듭니다. 기계 { $machines }대.
table-spares = 예비 기계: { $count }대
table-spares-about = 공장에 자리가 없을 때만 예비로 둡니다. 다음에 짓는 공장에 설치됩니다.
table-contracts = 계약서
table-contract = { $number }번 계약서
table-contract-meant = { $number }번
table-contract-done = 달성했습니다.
table-achievements = 업적
table-achievement = 업적: { $achievement }
table-achievement-now = 지금 기준으로 { $units }단위, { $points }점.
table-achievement-worth = 보상 타일을 놓으면: { $values }.
about-achievement-yen = 가진 돈 { $per }엔마다 1단위.
about-achievement-mine = 석탄 트랙에서 도달한 별 { $per }개마다 1단위.
about-achievement-knowledge = 지식 트랙에서 도달한 별 { $per }개마다 1단위.
about-achievement-factories = 2레벨이나 3레벨 공장 { $per }곳마다 1단위.
about-achievement-machines = 기계가 두 대인 공장 { $per }곳마다 1단위.
about-achievement-trains = 놓은 기차 { $per }대마다 1단위.
about-achievement-ships = 놓은 배 { $per }척마다 1단위.
about-achievement-regions = 내 타일이 있는 지역 { $per }곳마다 1단위.
about-achievement-contracts = 달성한 계약서 { $per }장마다 1단위.

## Help

help-turn = 내 차례에는 일꾼 한 명을 가져가 그 액션칸의 액션을 하거나, 합병해서 엔과 석탄을 새로 받습니다. 공장을 짓고 상품을 만들어 도시나 해외에 파세요. 점수가 가장 높은 사람이 이깁니다.
help-touch =
    { POINTER() ->
        [touch] 지금 고를 수 있는 곳은 금색으로 빛납니다. 무엇이든 길게 누르면 설명이 나옵니다. 확정하기 전에는 언제든 되돌릴 수 있습니다.
       *[mouse] 지금 고를 수 있는 곳은 금색으로 빛납니다. 무엇이든 마우스를 올리면 설명이 나옵니다. 확정하기 전에는 언제든 되돌릴 수 있습니다.
    }
help-marks = 회사 점수 옆의 → 숫자는 지금 게임이 끝난다면 받을 최종 점수입니다. 지역마다 위에는 영향력이, 아래에는 받게 될 점수가 나옵니다. ※ 표시는 임시값입니다.
help-influence = 상품으로 놓을 수 있는 가장 높은 타일
help-goods = 상품
table-note = 메모: { $note }
log-adjusted = { $name } 조정: { $amounts }
log-adjusted-on = { $amount }({ $place })

table-then-gives = 그 뒤 { $factory }의 능력: { $gain }.

table-factory-gives-first = 지을 때 { $gain } 획득
