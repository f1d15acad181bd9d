refusal-too-often = 한 번의 액션으로는 세 번까지만 할 수 있습니다.
refusal-too-dear = { $price }엔이 필요한데 { $yen }엔밖에 없습니다.
refusal-no-factory = { $good } 공장이 없습니다.
refusal-no-goods = 상품이 하나도 없습니다. 먼저 생산하세요.
refusal-few-blueprints = 프리액션에는 설계도 { $price }장이 필요한데 { $blueprints }장밖에 없습니다.
refusal-track-at-end = { $track } 트랙이 이미 마지막 칸입니다.
refusal-no-such-factory = 이 구성물 세트에는 { $factory } 공장이 없습니다.
refusal-factory-taken = { $factory } 공장은 이미 P{ $seat }의 것입니다.
refusal-second-factory = { $good } 공장이 이미 있습니다. 공장은 상품마다 하나만 가질 수 있습니다.
refusal-little-knowledge = { $factory } 공장에는 지식이 { $needs }만큼 필요합니다. 지금 지식은 { $knowledge }, 설계도는 { $blueprints }장입니다.
refusal-nothing-to-buy = 지식 { $knowledge }, 설계도 { $blueprints }장으로 지을 수 있는 공장이 남아 있지 않습니다.
refusal-ran-already = { $good } 공장은 이번 차례에 이미 가동했습니다.
refusal-factory-full = { $good } 공장이 상품 { $storage }개로 가득 찼습니다.
refusal-little-coal = { $good } 공장을 가동하려면 석탄 { $needs }개가 필요한데 { $coal }개밖에 없습니다.
refusal-no-factories = 가동할 공장이 없습니다. 먼저 산업 투자를 하세요.
refusal-nothing-to-run = 공장이 가득 찼거나, 석탄 { $coal }개로는 가동할 수 없습니다.
refusal-other-region = 한 번의 액션에서는 한 지역에만 타일을 놓습니다. 이번에는 { $region }입니다.
refusal-no-such-space = { $city }에는 { $good } 칸이 없습니다.
refusal-none-of-the-good = 낼 수 있는 { $good } 상품이 없습니다.
refusal-no-tile-fits = 이 칸의 타일을 밀어내려면 { $lowest } 이상이어야 합니다. { $good } { $goods }개로는 { $highest }까지만 놓을 수 있습니다.
refusal-city-full = { $city }에는 타일이 가득 차서, 빈칸에 놓으려면 도시에서 가장 낮은 { $there } 타일을 밀어내야 합니다. { $lowest } 이상이어야 하는데, 가진 { $good } 상품으로 놓을 수 있는 가장 높은 타일은 { $highest }입니다.
refusal-no-tile-low-enough = { $good } { $goods }개로는 { $highest } 이하의 타일만 놓을 수 있는데, 손에 그런 타일이 없습니다.
refusal-one-to-three-goods = 타일 하나에는 상품을 1~3개 냅니다. { $count }개는 낼 수 없습니다.
refusal-few-goods-for-tile = { $good } { $count }개를 내야 하는데 { $goods }개밖에 없습니다.
refusal-tile-not-in-hand = 손에 { $tile } 타일이 없습니다.
refusal-tile-too-high = { $good } { $count }개로는 { $highest } 이하의 타일만 놓을 수 있습니다. { $tile } 타일은 너무 높습니다.
refusal-must-beat-tile = { $tile } 타일로는 이 칸의 { $there } 타일을 밀어낼 수 없습니다. { $lowest } 이상이어야 합니다.
refusal-must-beat-lowest = { $city }에는 타일이 가득 찼고, { $tile } 타일로는 가장 낮은 { $there } 타일을 밀어낼 수 없습니다. { $lowest } 이상이어야 합니다.
refusal-not-the-lowest = 돌려보낼 타일은 도시에서 가장 낮은 { $there } 타일이어야 합니다. { $good } 칸에는 그 타일이 없습니다.
refusal-cannot-bump = { $tile } 타일로는 { $good } 칸에 있는 자신의 { $there } 타일을 밀어낼 수 없습니다.
refusal-nowhere-to-sell = 가진 상품과 타일로 놓을 수 있는 칸이 없습니다.
refusal-best-machine-already = { $good } 공장의 기계는 이미 +2입니다.
refusal-needless-spare = 기계는 놓을 공장이 없을 때만 예비로 둘 수 있습니다. { $good } 공장에 자리가 있습니다.
refusal-one-to-three-steps = 한 번에 1~3칸 전진할 수 있습니다. { $count }칸은 안 됩니다.
refusal-little-room = { $room ->
        [0] { $track } 트랙이 이미 마지막 칸입니다.
       *[other] { $track } 트랙에 { $room }칸밖에 남지 않았습니다.
    }
refusal-region-twice = 서로 다른 지역에 놓아야 합니다. { $region }에는 방금 놓았습니다.
refusal-region-full = { $region }의 기차·배 자리 { $spaces }칸이 모두 찼습니다.
refusal-all-regions-full = 모든 지역의 기차·배 자리 { $spaces }칸이 찼습니다.
refusal-all-built = { $action } { $built }개를 이미 모두 놓았습니다.
refusal-no-such-contract = 이 구성물 세트에는 { $contract } 계약서가 없습니다.
refusal-fulfilled-already = { $contract } 계약서는 이미 달성했습니다.
refusal-cannot-fulfil = { $contract } 계약서에는 { $needs }개 이상 가진 상품이 { $kinds }종류 필요한데 { $have }종류밖에 없습니다.
refusal-good-twice = { $contract } 계약서의 숫자마다 다른 상품을 내야 합니다. { $good } 상품은 이미 냈습니다.
refusal-few-goods-for-contract = { $contract } 계약서에 { $good } { $needs }개가 필요한데 { $goods }개밖에 없습니다.
refusal-needed-later = 여기에 { $good } 상품을 내면 { $contract } 계약서의 나머지를 낼 수 없습니다.
refusal-nothing-to-fulfil = 가진 상품으로 달성할 수 있는 계약서가 없습니다.
refusal-only-consolidate = 8라운드가 끝났습니다. 마지막 차례에는 합병만 할 수 있습니다.
refusal-board-full = 일꾼은 { $workers }명까지만 가질 수 있습니다. 합병해서 돌려보내세요.
refusal-not-in-slot = { $action } 액션칸에 { $colour } 일꾼이 없습니다.
refusal-passed-already = 지난 차례에 일꾼 없이 합병했습니다. 할 수 있는 액션({ $action } 등)이 있으면 연달아 합병할 수 없습니다.
refusal-out-of-reach = 일꾼 { $workers }명으로는 ×{ $reach }까지만 가져올 수 있습니다. ×{ $multiplier } 타일은 안 됩니다.
refusal-reward-gone = ×{ $multiplier } { $bonus } 보상 타일은 남아 있지 않습니다.
refusal-extra-not-due = 추가 ×2 타일은 다른 보상 타일이 하나도 없을 때만 받습니다.
refusal-achievement-covered = { $achievement } 업적에는 이미 ×{ $multiplier } 타일이 있습니다.
refusal-not-in-bag = 주머니에 { $colour } 일꾼이 더 없습니다.
refusal-wrong-draw = 일꾼 { $workers }명을 뽑아야 하는데 { $found }명이 적혀 있습니다.
refusal-city-tile-gone = 그 도시 타일은 지금 놓을 수 없습니다.
refusal-city-goods = { $city }에는 서로 다른 상품 네 가지가 있어야 합니다.
refusal-wrong-removal = { $removed ->
        [0] { $players }인 게임에서는 보상 타일을 빼지 않습니다.
       *[other] { $players }인 게임에서는 배수마다 보상 타일을 정확히 { $removed }개씩 빼야 합니다.
    }
refusal-players = 니폰은 2~4인 게임입니다. 받은 값: { $found }
refusal-names = { $players }인 게임에는 이름 { $players }개의 목록이 필요합니다.
refusal-free-due = 먼저 { $fleet ->
        [trains] 무료 기차 { $due }대를
       *[ships] 무료 배 { $due }척을
    } 놓으세요.
refusal-no-free-due = 지금은 놓을 무료 { $fleet ->
        [trains] 기차가
       *[ships] 배가
    } 없습니다. 무료 기차와 배는 그것을 받은 액션이나 합병 바로 뒤에 놓습니다.
refusal-trains-first = 무료 배보다 무료 기차를 먼저 놓습니다. 놓을 기차가 { $due }대 남았습니다.
refusal-free-region-full = { $region }의 기차와 배 자리 { $spaces }칸이 모두 찼습니다. 다른 지역을 고르세요.
refusal-wrong-free-count = 놓아야 할 무료 { $fleet ->
        [trains] 기차는 { $due }대인데 { $found }대를
       *[ships] 배는 { $due }척인데 { $found }척을
    } 적었습니다. 하나마다 지역을 하나씩, 한 번에 적어 주세요.
refusal-game-over = 게임이 이미 끝났습니다.
refusal-setup-due = 게임 준비가 아직 끝나지 않았습니다.
refusal-draw-due = 먼저 주머니에서 일꾼 { $workers }명을 뽑아야 합니다.
refusal-no-draw-due = 지금은 일꾼을 뽑을 때가 아닙니다.
refusal-out-of-turn = 지금은 P{ $seat }의 차례입니다.
refusal-only-supposed = 미리 해 보는 차례입니다. 단계별로 시험할 수만 있고 기록은 없습니다.
refusal-action-due = 먼저 일꾼을 가져와 액션을 하거나 합병하세요.
refusal-second-action = 한 차례에는 액션이나 합병을 한 번만 합니다.
refusal-out-of-order = 이번 차례의 액션에서는 할 수 없는 일입니다.
refusal-not-done-once = { $action } 액션을 한 번은 해야 합니다.
refusal-tile-due = 먼저 그 칸에 놓을 타일을 고르세요.
refusal-bump-due = { $city }에는 타일이 가득 찼습니다. 가장 낮은 타일 가운데 돌려보낼 것을 “밀어내기 상품”으로 고르세요.
refusal-no-bump-due = 여기서는 돌려보낼 타일을 고르지 않습니다. 가득 찬 도시의 빈칸에 놓을 때만 고릅니다.
refusal-goods-due = { $contract } 계약서에는 상품 { $kinds }종류가 필요한데 { $paid }종류만 냈습니다.
refusal-no-goods-due = { $good } 상품을 낼 곳이 없습니다. 계약서의 숫자 하나에 상품 한 종류씩 냅니다.
refusal-reward-due = 일꾼이 { $workers }명이므로 ×{ $reach } 이하의 보상 타일을 가져와야 합니다.
refusal-no-reward-due = 보상 타일을 받을 수 없습니다. 보상이 있는 합병에서 일꾼이 { $workers }명 이상이고, 가져올 수 있는 타일이 남아 있어야 합니다.
refusal-achievement-due = ×{ $multiplier } 타일을 비어 있는 업적에 놓아야 합니다.
refusal-no-achievement-due = 놓을 보상 타일이 없거나, 업적 아홉 개에 이미 모두 타일이 있습니다.

no-such-step = 그런 단계는 없습니다: { $step }
no-such-turn = { $turn }번째 차례는 없습니다. 지금까지 { $turns }차례를 진행했습니다.
no-such-seat = { $seat }번 자리는 없습니다.
wrong-type = { $name }의 자료형이 틀렸습니다. 필요한 것: { $wanted }, 받은 것: { $found }
