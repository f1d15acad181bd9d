# Why a legal turn is not the one that the tutorial asked for.

server-no-lesson = 튜토리얼에 그런 장이나 과제가 없습니다.
server-no-lesson-set = 튜토리얼은 내장 세트로만 진행합니다: { $allowed }.
miss-action = ‘{ $chosen }’ 액션을 골랐습니다. 실제 게임에서는 괜찮지만, 이번 과제에 필요한 것은 ‘{ $wanted }’입니다.
miss-steps = 과제는 { $track } 트랙 { $steps }칸인데, 이 차례에는 { $made }칸이 올라갑니다.
miss-colour = { $taken } 일꾼은 새로운 색이라 임금이 { $before }엔에서 { $after }엔으로 오릅니다. { $held } 일꾼이라면 그대로입니다.
miss-factory = 그것은 { $built } 공장입니다. 이번에는 { $good } 공장이 필요합니다.
miss-ability = 상품은 맞지만 { $good } 공장마다 능력이 다릅니다. 과제에 적힌 능력을 찾아보세요.
miss-produce = { $good } 생산이 빠졌습니다. { $good } 공장을 가동하세요.
miss-space = { $city }의 { $good } 칸이 비어 있어, 해외 기업의 영향력({ $foreign })이 그대로 남습니다.
miss-contract = 다른 계약입니다. 서로 다른 상품 두 가지가 필요한 계약을 고르세요.
miss-beat = 상대 타일이 그대로 남았습니다. 상대 타일이 놓인 칸을 고르세요.
miss-advance = { $track } 트랙에 설계도를 쓰지 않았습니다. 액션 전이나 후에 개인판의 ‘{ $track } 트랙’ 버튼을 누르세요.
miss-star = 마커가 아직 별에 닿지 않았습니다.
miss-machine = 기계는 한번 놓으면 옮길 수 없습니다. { $good } 공장에 놓아야 합니다.
miss-idle-train = { $region }에는 내 타일이 없어서 기차를 놓아도 영향력이 늘지 않습니다.
miss-few-trains = 지역만 다르면 액션 한 번에 여러 대를 놓을 수 있습니다. { $trains }대를 놓고 확정하세요.
miss-idle-ship = { $region }에서는 1위도 2위도 아니어서 배를 놓아도 점수를 받지 못합니다.
miss-reward = ×{ $taken } 타일을 골랐지만, 지금 일꾼 수로는 ×{ $best } 타일까지 받을 수 있습니다.
miss-achievement = { $achievement } 업적은 아직 한 단위가 되지 않습니다. 나중에 채울 작정이라면 괜찮지만, 이번에는 이미 한 단위 이상인 업적을 고르세요.
miss-lead = 그러면 { $region }의 내 영향력은 { $mine }, 상대는 { $best }입니다. 더 높아야 합니다. 상품을 더 내면 더 높은 타일을 놓을 수 있습니다.
miss-finish = 그러면 { $points }점으로 끝나지만 { $best }점까지 가능합니다. 이번 합병 뒤에 남는 엔도 타일 보너스까지 포함해 업적으로 셉니다.
