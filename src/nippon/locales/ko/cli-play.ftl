# nippon play: its questions, choices and notices.

play-title = 니폰
play-notice = 비공식 팬 프로젝트입니다. 니폰은 Nuno Bizarro Sentieiro와 Paulo Soledade가 디자인하고 What's Your Game?이 출판한 게임입니다.
play-unusual = 봇이 학습한 범위를 크게 벗어난 수치가 이 세트에 있습니다. 봇의 실력이 떨어지고, 힌트도 정확하지 않을 수 있습니다.
play-stand-ins = "{ $id }" 세트의 일부 숫자는 실물과 다른 임시값입니다: { $tables }.
play-saving = 수를 둘 때마다 저장합니다: { $file }
play-goodbye = 게임을 저장했습니다. 이어 하려면: { $command } play "{ $file }"
play-goodbye-over = 이 게임의 기보: { $file }
play-news = 그동안 있었던 일
play-thinking = { $seat } 생각 중
play-draft = 이번 차례:
play-keys = 번호나 기보 표기를 입력하세요. 그 밖에: 무르기, 왜, 점수, 공장, 도움말, 종료
play-keys-draft = 번호를 입력하세요. 그 밖에: 뒤로, 왜, 보드, 도움말, 종료
play-keys-page = Enter를 누르면 선택지를 다시 보여 줍니다.
play-no-number = 1부터 { $count }까지의 번호를 입력하세요.
play-unknown = 선택지나 명령이 아닙니다: "{ $found }". "도움말"을 입력해 보세요.
play-all-open = 지금은 막힌 선택지가 없습니다.
play-nothing-back = 이번 차례에는 되돌릴 선택이 없습니다. 지난 차례를 무르려면 "무르기"를 입력하세요.
play-nothing-undo = 아직 무를 차례가 없습니다.
play-undone = 물렀습니다: { $turn }
play-consent = 그 뒤에 일꾼을 뽑았고, 물러도 같은 일꾼이 다시 나옵니다. 모두 무르기에 동의합니까?
play-consent-no = 아니요, 계속합니다
play-consent-yes = 예, 모두 동의합니다
play-bot-failed = { $seat }: { $fault } 대신 규칙에 맞는 수를 무작위로 둡니다.
play-program-replaced = { $seat } 자리는 외부 프로그램이었습니다. 프로그램은 명령줄에서만 실행할 수 있어 { $bot } 봇이 대신 앉습니다. 되돌리려면 기보 뒤에 자리를 다시 적어 주세요.
play-bot-replaced = 이 버전에는 { $seat } 자리의 봇이 없어 { $bot } 봇이 대신 앉습니다.
play-save-failed = 게임을 저장하지 못했습니다({ $file }): { $reason }. 수를 둘 때마다 다시 시도합니다.
play-save-moved = 저장 파일이 다른 곳에서 바뀌어, 이 게임은 새 파일에 저장합니다: { $file }
play-save-backup = 저장하면 기보의 주석이 사라지므로 원본을 따로 보관했습니다: { $file }
play-unsaved = 게임을 저장하지 못했습니다. 이어 하려면 아래 기보를 .nippon 파일에 복사해 두세요.
play-nothing-saved = 기본 폴더에 이어서 할 게임이 없습니다. 다른 곳에 저장했다면 파일을 지정하세요: "nippon play 파일"
play-file-exists = 이미 있는 파일입니다: { $file }. 이어 하려면 --resume 옵션을 붙이고, 아니면 다른 이름을 쓰세요.
play-two-files = 이어 하는 게임은 원래 기보에 저장되므로 --save 옵션을 함께 쓸 수 없습니다.
play-settled = 저장된 게임의 인원, 구성물, 선택 규칙은 바꿀 수 없습니다.
play-seat-count = 기보는 { $players }인 게임인데 자리는 { $given }개를 적었습니다.
play-too-many = 자리는 { $players }개인데 { $given }명을 적었습니다.

seat-you = 나
seat-player = 플레이어 { $number }
seat-program = 프로그램
seat-misspelt = "{ $found }" 봇은 없습니다. 혹시 "{ $bot }"인가요? 사람 이름이라면 이렇게 적어 주세요: human:{ $found }

start-question = 어떤 게임을 할까요? (Enter는 1번)
start-resume = 지난 게임 이어 하기
start-saved = { $file }, { $turns }차례 진행
start-bots = 봇 { $count }명과 새 게임
start-custom = 자리마다 직접 정하기
start-custom-about = 친구와 함께, 또는 다른 봇과
start-how-many = 몇 명이 하나요?
start-players = { $count }명
start-who = { $seat } 자리에는 누가 앉나요?
start-person = 사람
start-bot = 봇
start-name = 이름은요? (Enter: { $name })

## The question of each moment

ask-turn = 일꾼을 가져와 액션을 하거나 합병하세요
ask-worker = { $action }, 어느 일꾼을 가져올까요?
ask-invest = 어느 공장을 지을까요?
ask-produce = 어느 공장을 가동할까요?
ask-market = 어느 칸에 놓을까요?
ask-tile = 상품 몇 개로 어느 타일을 놓을까요?
ask-bump = 도시가 가득 찼습니다. 어느 타일을 돌려보낼까요?
ask-machinery = 기계를 어디에 놓을까요?
ask-climb = 몇 칸 올릴까요?
ask-transport = 어느 지역에 놓을까요?
ask-export = 어느 계약서를 달성할까요?
ask-pay = 계약서의 다음 숫자는 어느 상품으로 낼까요?
ask-reward = 어느 보상 타일을 받을까요?
ask-achievement = 어느 업적에 놓을까요?
ask-more = 더 할까요, 차례를 마칠까요?
ask-after = 차례를 마칠까요?

choice-about-invest = { $price }엔으로 공장 짓기
choice-about-produce = 석탄을 써서 상품 만들기
choice-about-market = 상품을 내고 영향력 타일 놓기
choice-about-machinery = 생산량 늘리기, 한 대에 { $price }엔
choice-about-knowledge = 더 좋은 공장 준비하기, { $price }엔부터
choice-about-mine = 합병 때 받는 석탄 늘리기, { $price }엔부터
choice-about-trains = 타일이 있는 지역의 영향력, 한 대에 { $price }엔
choice-about-ships = 순위가 높은 지역의 추가 점수, 한 척에 { $price }엔
choice-about-export = 상품을 내고 계약서 달성하기

choice-advance = 프리액션 { $track }
choice-free-trains = 무료 기차: { $region }
choice-free-ships = 무료 배: { $region }
choice-end = 차례 마치기
choice-end-key = Enter도 됩니다
choice-tile = 타일 { $tile } (상품 { $count }개)
choice-climb = { $count }칸
choice-mine-value = 받는 석탄 { $before }개 → { $after }개
choice-knowledge-value = 지식 { $before } → { $after }
choice-contract =
    { $kinds ->
        [1] 한 종류의 상품 { $needs }개
       *[other] 서로 다른 상품 { $needs }개
    } → { $gain }
choice-same-wages = 임금은 그대로 { $wages }엔
choice-more-wages = 새로운 색: 임금이 { $wages }엔으로 오름
choice-unpaid-wages = 새로운 색: 자본으로 임금을 다 못 냄(-{ $points }점)
choice-empty-space = 빈칸, 해외 기업 영향력 { $foreign }
choice-their-tile = 타일 { $tile }
choice-achievement = 지금은 { $units } × { $multiplier } = { $points }점 ({ $unit })
outlook-budget = { $yen }엔과 석탄 { $coal }개로 새로 시작
outlook-wages = 임금 { $wages }엔
outlook-unpaid = 임금 미지급 -{ $points }점
outlook-reward = 보상 타일 ×{ $multiplier }까지
outlook-no-reward = 보상 없음

## The tables of a component set

play-table-start = 시작 자원
play-table-prices = 가격
play-table-slots = 액션칸
play-table-levels = 공장 레벨
play-table-influence = 영향력 타일
play-table-tracks = 트랙
play-table-transport = 기차와 배
play-table-scoring = 순위 점수
play-table-rewards = 보상 타일
play-table-achievements = 업적
play-table-foreign = 해외 기업 영향력
play-table-regions = 지역
play-table-city-tiles = 도시 타일
play-table-contracts = 계약서
play-table-factories = 공장

## Help

play-help-title = 게임 방법
play-help-turn =
    공장을 짓고 상품을 만들어, 지역 시장에 팔아 영향력을 얻거나 계약서대로 수출하세요. 2, 4, 8라운드가 끝나면 지역 점수를, 게임이 끝나면 업적 점수를 계산하며 점수가 가장 높은 사람이 이깁니다.
    차례에는 일꾼을 한 명 가져와 그 칸의 액션을 하거나 합병합니다. 합병하면 엔과 석탄을 버리고 새로 받으며, 일꾼이 3명 이상이면 보상 타일을 받고, 일꾼의 색마다 임금을 냅니다.
play-help-commands =
    번호나 이름 = 그 선택지 고르기
    뒤로 (b) = 이번 차례의 선택 하나 되돌리기
    무르기 (u) = 하던 차례를 처음부터, 아니면 지난 차례 무르기
    왜 (w) = 다른 선택지가 막힌 이유
    보드 = 보드 다시 보기
    점수 (s) = 다음 점수 계산과 지금 끝날 때의 점수
    공장 (f), 계약서 = 조건과 보상
    업적 (a), 트랙 (t) = 각각의 가치
    기록 (l) = 최근 차례들
    종료 (q) = 나가기. Ctrl-C로 나가도 게임은 저장됩니다
play-help-typing = 한 차례를 통째로 입력해도 됩니다. 쌍점 앞에 일꾼 색을 적으세요.
play-help-examples =
    산업 투자 빨강: 렌즈-2
    생산 파랑: 비단 렌즈
    지역 시장 회색: 도쿄 비단 2 타일 2, 요코하마 렌즈 1 타일 3
    기계 흰색: 비단 비단 예비
    프리액션 자본; 지식 검정: 2
    기차 노랑: 북부 동부
    수출 빨강: c4 비단 렌즈, c1 종이
    합병: 3x 엔 업적 배
    산업 투자 빨강: 종이-2; 무료 배: 서부
play-help-board = 보드에서 표시가 붙은 라운드 뒤에는 점수 계산이 있습니다. 영향력 줄은 회사별 영향력과 예상 점수입니다. 트랙은 현재 값과 칸 위치를 보여 줍니다. "렌즈-2 3/4 +1"은 상품 3개와 +1 기계가 있는 공장입니다.

outlook-then = 그 뒤 공장 능력으로 { $gain }

ask-free = 무료 말을 어디에 놓을까요?
