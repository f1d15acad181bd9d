# Refusals about saved component sets, the score calculator, and draws by hand.

server-no-set = 없는 구성물 세트입니다. 삭제되었을 수 있습니다.
server-not-your-set = 이 세트는 저장한 사람만 고칠 수 있습니다. 사본으로 저장해 주세요.
server-set-changed = 다른 탭에서 이 세트를 고쳤습니다. 지금 내용은 사본으로 저장하거나 버려 주세요.
server-too-many-sets = 보관할 수 있는 구성물 세트 { $limit }개를 모두 채웠습니다. 몇 개를 내보낸 뒤 삭제해 주세요.
server-too-many-new-sets = 한 시간 동안 게임과 세트를 너무 많이 만들었습니다. 잠시 뒤에 다시 해 보세요.
server-no-draw-to-correct = 뽑기는 다음 차례를 진행하기 전까지만 고칠 수 있습니다. 먼저 그 뒤의 차례를 물러 주세요.

sheet-range = { $what }: { $low }부터 { $high }까지여야 합니다.
sheet-of-seat = { $seat }번 플레이어의 { $what }
sheet-scoring = 점수 계산 회차
sheet-players = 인원
sheet-space = { $city }의 칸 번호
sheet-owner = { $city }에 놓인 타일의 주인
sheet-tile = { $city }에 놓인 타일
sheet-two-tiles = { $city }의 한 칸에 타일이 두 개 있습니다.
sheet-points = 점수
sheet-perk = 지속 효과
sheet-reward = 보상 타일
server-tuning-no-trainer = 이 서버에는 학습 도구가 없습니다. “./run train”을 한 번 실행하면 설치됩니다.
server-tuning-not-operator = 추가 학습은 이 서버를 운영하는 사람만 할 수 있습니다.
server-tuning-busy = 다른 세트로 추가 학습을 하고 있습니다. 끝날 때까지 기다려 주세요.
