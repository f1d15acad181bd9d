# The tutorial and the first game's tips. The markup is described in web/src/rules/markup.ts.
# A lesson's variables come from the engine, through tutorial/facts.py. The words before a task
# stay in sight while its turn is made, so they say what the learner starts with.

tutorial-title = 직접 해 보며 배우는 니폰
tutorial-about = 게임 한 판을 첫 차례부터 마지막까지 따라가며 중요한 차례를 직접 해 봅니다. 15분쯤 잡으면 됩니다. 어디든 건너뛸 수 있고, 멈춘 곳에서 나중에 이어 할 수 있습니다.
tutorial-all-done = 모든 장을 마쳤습니다. 아래에서 첫 게임을 시작해 보세요.
tutorial-begin = 시작하기
tutorial-resume = { $number }장 이어 하기
tutorial-done = 완료
tutorial-chapters = 목차
tutorial-skip-chapter = 이 장 건너뛰기
tutorial-full-screen = 전체 화면
tutorial-coach = 튜토리얼
tutorial-beat = { $beats }단계 중 { $beat }단계
tutorial-next = 다음
tutorial-back = 이전 단계
tutorial-next-chapter = 다음 장
tutorial-to-setup = 게임 준비하기
tutorial-hint = 힌트
tutorial-show = 시범 보기
tutorial-retry = 다시 하기
tutorial-right = 좋아요.
tutorial-rival = 이제 상대인 매화의 차례입니다…
tutorial-diverged = 그렇게 해도 맞습니다. 다만 다음 단계는 예시대로 둔 판에서 이어집니다.
tutorial-skipped = 그사이 내 차례 { $count }번은 예시대로 진행되었습니다. 기록에서 볼 수 있습니다.
first-title = 첫 게임
first-about = 쉬움 난이도의 봇과 한 판을 끝까지 해 봅니다. 처음 만나는 상황마다 팁이 나오고, 언제든 무를 수 있습니다.
first-rivals = 상대 수
first-start = 첫 게임 시작
teach-title = 여럿에게 설명하기
teach-about = 같은 내용을 TV나 프로젝터에 맞게 큰 글씨로 보여 줍니다. 방향키나 프레젠터로 넘기면 시범도 알아서 보여 줍니다. 원하는 장부터 시작해도 됩니다.
teach-start = 설명 모드 시작

## The next touch

guide-take = ‘{ $action }’ 액션을 누르세요.
guide-worker = { $colour } 일꾼을 누르세요.
guide-consolidate = ‘합병’을 누르세요.
guide-advance = 내 개인판에서 ‘{ $track } 트랙’ 버튼을 누르세요.
guide-factory = 빨간 테두리의 공장을 누르세요.
guide-run = 내 { $good } 공장을 누르세요.
guide-space = { $city }의 { $good } 칸을 누르세요.
guide-tile = 아래에서 { $good } { $count }개짜리 { $tile } 타일을 고르세요.
guide-machine = 내 { $good } 공장을 누르세요.
guide-climb = 아래에서 ‘{ $count }칸’을 고르세요.
guide-build = { $region } 현황판을 누르세요.
guide-contract = 빨간 테두리의 계약서를 누르세요.
guide-pay = 아래에서 { $good } 버튼을 누르세요.
guide-reward = 빨간 테두리의 ×{ $multiplier } 타일을 누르세요.
guide-achievement = 빨간 테두리의 { $achievement } 업적을 누르세요.
guide-confirm = ‘확정’을 누르세요.
guide-tab = ‘{ $tab }’ 탭을 여세요.

## 1

chapter-workers = 일꾼과 임금
chapter-workers-about = 차례에 하는 일, 색이 중요한 이유
lesson-welcome = 1870년대 일본. 나는 초록색 회사 _소나무_를 맡아 매화와 겨룹니다. 공장을 짓고 상품을 만들어 4개 지역에 팔고, 마지막에 [points] _점수_가 가장 높으면 이깁니다. 지금 설명하는 곳에는 빨간 테두리가 생깁니다.
lesson-purse = 여기가 내 개인판입니다. [yen] _엔_은 거의 모든 일에 쓰고, [coal] _석탄_은 공장을 가동할 때, [blueprints] _설계도_는 더 좋은 공장을 지을 때 씁니다. 위쪽 점수 옆의 화살표는 지금 게임이 끝난다면 받을 점수입니다.
lesson-slots = 내 차례에는 다섯 액션칸 중 한 곳에서 _일꾼 한 명을 가져오고_, 그 옆에 적힌 _액션 하나_를 합니다. 이 칸에서는 지식이나 생산을 할 수 있습니다.
lesson-first-turn = 공장을 지으려면 [knowledge] 지식이 필요합니다. 한 칸, 두 칸, 세 칸을 올리는 값은 { $step_prices }엔입니다.
lesson-first-turn-task = 지식을 한 칸 올리세요.
lesson-first-turn-done = 이것이 한 차례입니다. 지식이 { $knowledge }까지 올랐고, 빨강 일꾼이 개인판에 왔습니다. 일꾼은 { $most_workers }명까지 둘 수 있습니다.
lesson-wages = 돈이 떨어지면 한 차례를 들여 _합병_합니다. 엔과 석탄을 새로 받고 일꾼을 돌려보내는데, 이때 임금을 냅니다. 몇 명이든 _색마다 { $wage }엔_입니다.
lesson-colour = 내 첫 일꾼은 [worker-red] 빨강입니다. [mine] 석탄 트랙을 올리면 합병 때 석탄을 더 받습니다.
lesson-colour-task = 임금이 늘지 않게 ‘석탄’ 액션으로 두 칸 올리세요.
lesson-colour-done = 빨강이 { $workers }명이어도 임금은 그대로 { $wages }엔입니다. 하고 싶은 액션에 원하는 색이 없을 때 어떻게 할지가 이 게임의 묘미입니다.

## 2

chapter-factories = 공장과 생산
chapter-factories-about = 공장을 짓고 첫 상품 만들기
lesson-offer = 상품은 여섯 가지, _레벨은 셋_입니다. 레벨이 높을수록 값지지만, 짓는 데 [knowledge] 지식이, 가동하는 데 [coal] 석탄이 더 필요합니다. 공장마다 능력도 다릅니다. 눌러서 읽어 보세요.
lesson-invest = _산업 투자_는 { $factory_price }엔으로 공장을 짓는 액션입니다. 상품마다 하나씩만 가질 수 있습니다.
lesson-invest-task = { $silk_gain }엔을 주는 [silk] 비단 공장을 지으세요.
lesson-invest-done = 개인판에 공장이 생겼습니다. { $factory_price }엔을 내고 { $silk_gain }엔을 돌려받았습니다. 아직 상품은 없습니다.
lesson-produce = _생산_은 내 공장을 세 곳까지 가동합니다. 공장마다 석탄을 내고 상품을 하나 만듭니다.
lesson-produce-task = 비단 공장을 가동하세요.
lesson-produce-done = 석탄 { $coal_burnt }개로 [silk] 비단 { $goods_made }개를 만들었습니다. 상품은 팔 때까지 그 공장에 { $storage }개까지 쌓아 둡니다.

## 3

chapter-market = 지역 시장
chapter-market-about = 도시에 상품을 팔아 영향력 얻기
lesson-cities = 비단 { $silk }개와 종이 { $paper }개가 모였습니다. _네 지역_에 도시가 둘씩 있고, 도시의 칸마다 원하는 상품이 다릅니다. 작은 숫자는 _해외 기업_의 영향력으로, 누군가 그 칸을 덮으면 사라집니다.
lesson-tiles = 상품을 팔면 그 칸에 내 _영향력 타일_을 놓고, 영향력은 나중에 점수가 됩니다. 많이 낼수록 타일이 높아집니다. 비단 한 개, 두 개, 세 개면 [tile-pine-{ $level1_tile1 }] [tile-pine-{ $level1_tile2 }] [tile-pine-{ $level1_tile3 }], 시계라면 [tile-pine-{ $level3_tile1 }] [tile-pine-{ $level3_tile2 }] [tile-pine-{ $level3_tile3 }]까지입니다.
lesson-sell = _지역 시장_ 액션으로 한 지역에 타일을 세 개까지 놓습니다.
lesson-sell-task = 히로시마에 [paper] 종이를 파세요.
lesson-sell-done =
    종이 칸의 내 { $hiroshima_tile } 타일이 해외 기업 영향력 { $hiroshima_foreign }만큼을 덮었습니다. 타일을 놓을 때마다 _지역 보너스_도 바로 받습니다. 남부는 설계도 { $south_bonus }장{ $placed ->
        [1] 입니다.
       *[other] 이라 타일 { $placed }개로 { $action_blueprints }장을 받았습니다.
    }
lesson-beat = 매화가 나가사키의 비단 칸에 [tile-plum-{ $nagasaki_tile }] 타일을 놓았습니다. _더 높은_ 타일로만 밀어낼 수 있습니다.
lesson-beat-task = 지역 시장 액션으로 매화의 타일을 밀어내세요.
lesson-beat-done = 내 { $nagasaki_tile } 타일에 밀려난 타일은 매화에게 돌아갔습니다. 한 가지 더, 도시에는 _타일을 인원수만큼만_ 놓습니다. 꽉 찬 도시에서는 빈칸에 놓을 때도 가장 낮은 타일을 밀어내야 합니다.

## 4

chapter-exports = 수출
chapter-exports-about = 계약서로 엔, 자본, 점수 얻기
lesson-contracts = 지도의 타일로 { $region_points }점을 받았습니다. 상품은 해외에도 팔 수 있습니다. 내 _계약서_는 { $contracts }장입니다. 어떤 상품을 내든 좋지만 _숫자마다 종류가 달라야_ 합니다. ‘2’는 같은 상품 두 개, ‘1 1’은 서로 다른 상품 하나씩입니다.
lesson-export = _수출_ 액션으로 계약서를 세 장까지 달성합니다. 이번 차례는 비단 { $silk }개와 종이 { $paper }개로 시작합니다.
lesson-export-task = ‘1 1’ 계약서를 달성하세요.
lesson-export-done =
    계약서로 { $contract_yen }엔을 받고 [income] _자본_이 { $contract_steps }칸 { $income_advances ->
        [0] 올랐습니다
       *[other] 올랐고, 설계도로 { $income_advances }칸 더 올렸습니다
    }. 이제 합병할 때 { $income }엔을 받습니다(전에는 { $income_before }엔). 가장 큰 계약서들은 점수를 줍니다.

## 5

chapter-tracks = 트랙과 설계도
chapter-tracks-about = 자본, 석탄, 지식 키우기
lesson-tracks = 합병을 마쳤습니다. _세 트랙_은 회사가 얼마나 컸는지 보여 줍니다. 위에서부터 합병 때 받는 엔(1,000엔 단위), 합병 때 받는 석탄, 내 지식입니다. [star] 별은 마지막에 점수가 될 수 있습니다.
lesson-blueprints = 레벨이 한 단계 높은 공장에는 지식이 { $level2_knowledge }만큼 필요한데 내 지식은 { $knowledge }입니다. 모자란 만큼 [blueprints] _설계도_를 내면 됩니다.
lesson-blueprints-task = 산업 투자로, 합병할 때마다 { $lens_perk }엔을 더 주는 [lens] 렌즈 공장을 지으세요.
lesson-blueprints-done = 공장에 설계도 { $action_blueprints }장을 냈습니다. 이 공장의 능력은 계속 적용되어, 합병할 때마다 { $lens_perk }엔을 더 받습니다.
lesson-advance = _설계도 { $advance_price }장_으로는 아무 트랙이나 한 칸 올립니다. 액션 전후에 덤으로 하는 _프리액션_입니다.
lesson-advance-task = 프리액션과 ‘석탄’ 액션을 모두 써서 석탄 트랙의 첫 번째 별까지 가세요.
lesson-advance-done = 한 차례에 { $mine_steps }칸을 올렸고, 그중 { $mine_advances }칸은 프리액션이었습니다. 이제 합병할 때마다 석탄을 { $budget_coal }개 받습니다.

## 6

chapter-machines = 기계
chapter-machines-about = 같은 석탄으로 더 많이 만들기
lesson-machines = 렌즈 공장은 석탄 { $lens_coal }개로 겨우 렌즈 { $lens_output }개를 만듭니다. [machines] _기계_를 놓으면 같은 석탄으로 매번 하나가 더 나옵니다. 공장마다 두 대까지 놓고, 한번 놓으면 옮기지 못합니다.
lesson-machine = _기계_ 액션으로 한 대에 { $machine_price }엔씩, 세 대까지 삽니다.
lesson-machine-task = 렌즈 공장에 기계를 놓으세요.
lesson-machine-done = 이제 렌즈 { $lens_output }개를 석탄 { $lens_coal }개로 만듭니다. 어느 공장에도 자리가 없으면 기계는 예비로 두었다가 다음 공장에 놓습니다.
lesson-output = 이번 차례는 석탄 { $coal }개로 시작합니다. 기계의 효과를 직접 확인해 보세요.
lesson-output-task = 렌즈를 만드세요.
lesson-output-done = 한 번에 렌즈가 { $lenses_made }개 나왔습니다. 지역 시장에서는 렌즈 하나로 [tile-pine-{ $level2_tile1 }] 타일까지 놓을 수 있습니다.

## 7

chapter-transport = 기차와 배
chapter-transport-about = 차지한 지역을 더 단단하게
lesson-trains = 렌즈는 서부에 팔았습니다. 지역마다 있는 현황판은 [foreign] 해외 기업까지 포함한 _영향력_ 순위입니다. 그 아래 빨간 숫자는 이대로 점수를 계산하면 받을 점수입니다.
lesson-railway = [trains] _기차_는 { $train_price }엔이고, _내 타일이 있는 지역에서만_ 영향력을 { $train_influence }만큼 올려 줍니다.
lesson-railway-task = ‘기차’ 액션 한 번으로, 영향력이 오르는 두 지역에 기차를 놓으세요.
lesson-railway-done = 두 지역의 영향력이 { $train_influence }씩 올랐습니다. 한 번에 서로 다른 지역에 세 대까지 놓습니다. 자본도 { $income }엔으로 올랐습니다. 기차와 배는 각각 { $income_at }번째를 놓을 때 자본을 한 칸 올려 줍니다.
lesson-ship = [ships] _배_는 영향력 대신 점수를 줍니다. 그 지역에서 _1위나 2위_면 점수 계산마다 { $ship_points }점입니다.
lesson-ship-task = 점수를 받을 수 있는 지역에 배를 놓으세요.
lesson-ship-done = { $region }의 빨간 숫자에 배 점수 { $ships_score }점이 더해졌습니다. 기차와 배는 지역마다 몇 안 되는 칸을 함께 쓰니 너무 미루지 마세요.

## 8

chapter-consolidating = 합병과 보상
chapter-consolidating-about = 새 예산, 보상 타일, 임금
lesson-budget = 엔이 바닥났으니 일꾼을 가져오는 대신 _합병_할 때입니다. 남은 엔과 석탄은 _모두 버리니_ 먼저 다 쓰는 것이 좋습니다. 새 예산은 트랙과 공장이 정하며, 지금은 { $budget_yen }엔과 석탄 { $budget_coal }개입니다. 상품과 설계도는 남습니다.
lesson-rewards = 이어서 일꾼 수에 따라 _보상 타일_을 하나 받습니다. 3, 4, 5, 6명이면 각각 [x2] [x3] [x4] [x5]까지이고, 그보다 적으면 없습니다. 타일에는 엔, 석탄, 설계도 보너스가 딸려 옵니다.
lesson-achievements = 타일은 아홉 가지 _업적_ 중 하나에 놓고, 옮기지 못합니다. 게임이 끝나면 그 업적의 단위 수에 배수를 곱합니다. 기차라면 { $trains_per_unit }대가 한 단위입니다. 업적을 누르면 무엇을 세는지 나옵니다. 이미 놓인 타일 { $reward_tiles }개는 예시대로 진행된 합병에서 받은 것입니다.
lesson-consolidate = 이번 차례는 일꾼 { $workers }명으로 시작하므로 ×{ $reach } 타일까지 받을 수 있습니다. 남은 석탄 { $coal }개는 버립니다.
lesson-consolidate-task = 합병해서 가장 높은 타일을 받고, 이미 한 단위 이상인 업적에 놓으세요.
lesson-consolidate-done = { $achievement } 업적의 ×{ $multiplier } 타일은 현재 { $worth }점짜리입니다. 끝으로 임금 { $wages_paid }엔({ $colours_paid }색)을 냈고, 일꾼은 주머니로 돌아갔습니다. 임금을 못 내면 색마다 { $unpaid_wage }점을 잃습니다.

## 9

chapter-scoring = 지역 점수 계산
chapter-scoring-about = 라운드가 끝나는 때, 1위를 차지하는 법
lesson-rounds = 액션칸이 비면 _일꾼열_ 한 줄이 그 자리로 들어갑니다. 마지막 줄까지 들어가면 주머니에서 전부 보충하고 _라운드가 끝납니다_. 지금은 한 줄만 남았고, 어느 일꾼을 가져가도 칸이 비게 됩니다.
lesson-places = _2, 4, 8라운드_가 끝나면 모든 지역의 점수를 계산합니다. 이번에는 1~3위가 _{ $place_points }점_을 받고, 동점이면 나눠 갖습니다. 해외 기업도 순위에 들어서, 남부에서 나는 3위로 밀려 있습니다.
lesson-lead = 이번 차례로 { $round }라운드가 끝납니다. 차례를 시작할 때 남부의 영향력은 내가 { $south_influence }, 매화가 { $south_rival }이고 팔 수 있는 [lens] 렌즈는 { $lens }개입니다.
lesson-lead-task = 지역 시장 액션으로 남부에서 1위를 차지하세요.
lesson-lead-done = 3위에서 1위로! 나는 { $south_gained }점을 더 받고 매화는 { $south_rival_lost }점을 덜 받았습니다. 지도 위의 것은 다음 점수 계산까지 그대로 남습니다.

## 10

chapter-end = 게임 종료
chapter-end-about = 황금 라운드, 업적, 그리고 승자
lesson-gold = 게임은 생각보다 빨리 끝납니다. 6, 7, 8라운드는 _황금 라운드_로, 라운드마다 _한 차례씩만_ 합니다. 이 게임은 방금 황금 라운드와 세 번째 점수 계산까지 마쳤습니다.
lesson-last = 모두 _마지막으로 한 번 합병_하며, 매화는 방금 마쳤습니다. 그런 다음 업적마다 단위 수에 보상 타일의 배수를 곱해 점수를 받습니다. 타일이 없으면 ×1이 인쇄된 업적만 점수가 됩니다.
lesson-finish = 이번 차례에 마지막 보상 타일을 받습니다. [yen] 엔 업적은 맨 마지막에 가진 돈을 { $yen_per_unit }엔마다 한 단위로 셉니다.
lesson-finish-task = 합병해서 가장 높은 점수로 게임을 끝내세요.
lesson-finish-done = { $points } 대 { $rival_points }, 이겼습니다! 상품을 만들어 지역을 차지하고, 일꾼 색은 적게, 높은 배수는 가장 많이 모은 업적에. 이것만 기억하세요.

## The first game

tips-title = 팁
tips-read = 알겠어요
tips-off = 팁 끄기
tip-start = _산업 투자_로 1레벨 공장을 짓고, _생산_한 뒤 _지역 시장_에 파는 것이 무난한 출발입니다. 확정하기 전에는 마음껏 눌러 봐도 됩니다.
tip-colours = 개인판의 일꾼 _색_마다 임금이 { $wage }엔입니다. 고를 수 있다면 이미 가진 색을 가져오세요.
tip-idle = _생산_할 만큼 석탄이 있습니다. 남은 석탄은 합병 때 버리니 그 전에 쓰세요.
tip-goods = 상품이 생겼습니다. _지역 시장_에 팔면 영향력과 보너스를 얻고, _수출_하면 계약서를 달성합니다.
tip-broke = 엔이 얼마 남지 않았습니다. _합병_하면 새 예산을 받고, 일꾼이 3명 이상이면 보상 타일도 노릴 수 있습니다.
tip-reach = 지금 합병하면 _보상 타일_을 받습니다. 일꾼이 늘수록 배수가 높아지지만, 새 색에는 임금이 듭니다.
tip-full = 일꾼 자리가 다 찼습니다. 이제 _합병_해야 합니다.
tip-unpaid = 다음 예산으로는 임금을 다 내지 못합니다. 못 낸 색마다 { $unpaid }점을 잃으니, 엔을 주는 보상 타일을 노려 보세요.
tip-advance = 설계도 { $advance }장으로 아무 트랙이나 한 칸 올릴 수 있습니다. 개인판에서 트랙 이름을 누르세요. 더 좋은 공장을 위해 아껴도 됩니다.
tip-round = 라운드가 끝나 일꾼이 새로 채워졌습니다. 이번 라운드가 얼마나 남았는지는 맨 위에 나옵니다.
tip-scoring = _이번 라운드가 끝나면 지역 점수를 계산합니다._ 지도의 빨간 숫자가 회사마다 받을 점수입니다. 타일 하나로도 순위에 들 수 있습니다.
tip-beaten = 상대가 내 타일을 밀어냈습니다. 타일은 손으로 돌아왔으니 다시 놓을 수 있습니다.
tip-gold = _황금 라운드_가 시작되었습니다. 라운드마다 한 차례뿐이고 8라운드 뒤가 마지막 점수 계산이니, 남은 상품을 파세요.
tip-last = _마지막 합병_입니다. 남은 설계도는 점수가 되지 않으니, 한 칸 올려 별에 닿을 수 있는지 살펴보세요.
tip-invest = 지금 지을 수 있는 공장만 빛납니다. { POINTER() ->
        [touch] 길게 누르면
       *[mouse] 마우스를 올리면
    } 능력이 나옵니다.
tip-produce = 액션 한 번에 공장을 세 곳까지 가동합니다. 공장마다 상품은 { $storage }개까지이고, 넘치면 버립니다.
tip-market = 이번 액션의 타일은 모두 _한 지역_에 놓고, 놓을 때마다 보너스를 받습니다. 높은 해외 기업 숫자를 덮으면 순위에도 유리합니다.
tip-bump = 꽉 찬 도시라서 가장 낮은 타일 하나가 주인에게 돌아갑니다. 어느 것인지 고르세요.
tip-machinery = 기계는 자주 가동할 높은 레벨의 공장에 놓을 때 가장 값집니다.
tip-knowledge = 공장 레벨마다 필요한 지식이 적혀 있습니다. 칸을 올려도 숫자가 그대로일 수 있으니 내기 전에 확인하세요.
tip-mine = 석탄을 지금 받는 액션이 아닙니다. 앞으로 합병할 때마다 받는 양이 늘어납니다.
tip-trains = 기차는 내 타일이 있는 지역에서만 영향력을 { $trainInfluence }만큼 올려 줍니다.
tip-ships = 배는 내가 1위나 2위인 지역에서만 점수 계산마다 { $shipPoints }점을 줍니다.
tip-export = 계약서의 숫자마다 다른 상품을 냅니다. 자본은 일찍 올릴수록 이득입니다.
tip-reward = 되도록 높은 배수를 고르세요. 보너스는 바로 받으므로, 엔 보너스로 임금을 낼 수도 있습니다.
tip-achievement = 타일은 옮길 수 없고 점수는 마지막에 받습니다. 그때까지 많이 모을 수 있는 업적을 고르세요.
