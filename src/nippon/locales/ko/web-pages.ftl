# The pages around the table.

app-name = 니폰
ui-close = 닫기
ui-cancel = 취소
page-home = 처음으로
page-loading = 게임을 준비하는 중…
page-not-found = 찾을 수 없습니다
page-no-such-address = 이 주소에는 페이지가 없습니다.
page-not-loaded = 페이지를 불러오지 못했습니다. 연결을 확인하고 새로고침해 주세요.
page-no-answer = 서버가 응답하지 않습니다. 게임은 그대로 있으니 서버가 돌아오면 다시 시도해 주세요.
page-at-line = { $line }번째 줄: { $message }
page-warming = 규칙을 준비하고 있습니다. 처음 실행할 때만 오래 걸립니다.
page-warming-failed = 규칙을 준비하지 못했습니다. 니폰을 실행한 터미널에서 원인을 확인해 주세요.
page-reconnecting = 다시 연결하는 중…
credits = 비공식 팬 프로젝트입니다. 니폰은 Nuno Bizarro Sentieiro와 Paulo Soledade가 디자인하고 What’s Your Game?이 출판한 게임입니다.
credits-stand-ins = 실제 게임에 인쇄된 숫자 중에는 공개되지 않은 것이 많아, ※ 표시가 있는 곳에는 임시값을 씁니다.
credits-art = 그림은 이 프로젝트에서 직접 그렸으며, 해안선은 Natural Earth, 글꼴은 Pretendard와 Shippori Mincho를 사용했습니다.

## Settings

settings = 설정
settings-language = 언어
settings-language-auto = 브라우저 설정
settings-language-en = English
settings-language-ko = 한국어
settings-theme = 화면 색상
settings-theme-auto = 시스템 설정
settings-theme-light = 밝게
settings-theme-dark = 어둡게
settings-speed = 상대 차례 진행 속도
settings-speed-slow = 느리게
settings-speed-normal = 보통
settings-speed-fast = 빠르게
settings-speed-instant = 즉시
settings-warnings = 자원을 낭비할 때 경고
settings-warnings-on = 켜기
settings-warnings-off = 끄기

## Home

home-tagline = 공장을 세우고 도시를 차지해, 메이지 시대의 산업을 이끄세요.
home-quick = 바로 시작
home-new = 새 게임
home-new-about = 자리와 규칙 고르기
home-games = 내 게임
home-no-games = 아직 게임이 없습니다. 진행한 차례는 모두 여기에 자동으로 저장됩니다.
home-more = 지난 게임 더 보기
home-import = 기보 가져오기
home-resume = 이어 하기
home-view = 결과 보기
home-rename = 이름 바꾸기
home-title = 게임 이름
home-save = 저장
home-export = 기보 내보내기
home-delete = 삭제
home-delete-title = 게임을 삭제할까요?
home-delete-about = “{ $title }” 게임을 삭제합니다. 기보를 내보내지 않았다면 되살릴 수 없습니다.
home-finished = 종료
home-your-turn = 내 차례

## A new game

new-players = 인원
new-count = { $count }인
new-seats = 자리(차례 순서)
new-name = { $seat }번 자리 이름
new-player = { $seat }번 자리 플레이어
new-colour = { $seat }번 자리 색: { $colour }. 누르면 바뀝니다
new-earlier = { $seat }번 자리를 앞으로
new-shuffle = 순서 섞기
new-person = 사람
new-bot = 봇: { $level }
new-hot-seat = 여럿이 할 때는 이 화면 하나로 번갈아 진행합니다.
new-rules = 규칙
new-round-end = 라운드는 언제 끝나나요?
new-round-end-last-row = 마지막 일꾼열이 액션칸에 들어갈 때
new-round-end-empty-slot = 빈 액션칸을 채울 일꾼열이 없을 때 (긴{ "\u00A0" }게임)
new-final-reward = 마지막 합병에서도 보상 타일을 받나요?
new-final-reward-yes = 받습니다
new-final-reward-no = 받지 않습니다
new-start = 게임 시작
new-level-random = 무작위
new-level-greedy = 욕심쟁이
new-level-easy = 쉬움
new-level-novice = 입문
new-level-casual = 조금 쉬움
new-level-skilled = 조금 어려움
new-level-expert = 매우 어려움
new-level-normal = 보통
new-level-hard = 어려움
new-level-master = 고수
site-loading = 게임을 불러오는 중
site-failed-to-load = 게임을 불러오지 못했습니다. 연결을 확인하거나 브라우저를 업데이트하세요.
site-reload = 새로 고침
site-install = 홈 화면에 추가
site-unstored = 이 브라우저는 저장소를 막고 있어, 페이지를 닫으면 게임이 사라집니다.
site-persistent = 모든 것이 이 브라우저에 저장되며, 브라우저가 스스로 지우지 않습니다.
site-may-be-cleared = 모든 것이 이 브라우저에 저장됩니다. 공간이 부족하거나 오래 방문하지 않으면 브라우저가 지울 수 있습니다. 홈 화면에 추가하면 더 안전합니다.
site-offline-ready = 네트워크 없이도 플레이할 수 있습니다. iPhone에서는 공유 → 홈 화면에 추가로 설치합니다.
site-offline-coming = 네트워크 없이 플레이할 준비를 하고 있습니다.
site-offline-impossible = 설치와 오프라인 플레이에는 https 주소와 일반 창이 필요합니다. 나머지는 여기서도 모두 됩니다.
site-no-online = 
    이 사이트는 내 브라우저 안에서만 동작해서, 다른 기기의 친구와 함께 둘 수 없습니다.
    온라인으로 하려면 한 사람이 니폰 소스를 받아 컴퓨터에서 “./run”을 실행하세요. 나머지는 설치 없이 링크로 참가합니다. 방법은 README의 호스팅 문서에 있습니다.
    여기서는 한 화면에서 돌아가며 두거나, 테이블 설정에서 게임을 링크로 보낼 수 있습니다.
share-game = 게임 링크
share-position = 이 장면의 링크
share-set = 세트 링크
share-study = 연구 링크
share-about = 링크 안에 사본이 들어 있어 어디에도 올라가지 않고, 나중에 바꾼 내용은 반영되지 않습니다.
share-local = 이 주소는 이 컴퓨터에서만 열리지만, # 뒤의 부분은 어느 니폰 주소에 붙여도 열립니다.
share-no-qr = QR 코드로 만들기에는 너무 깁니다.
share-cut = 링크가 잘렸거나 손상되었습니다. 다시 받아서 끝까지 복사하세요.
share-too-large = 링크의 내용이 { $limit }바이트를 넘어 열지 않았습니다.
share-too-long-to-make = 링크로 만들기에는 너무 큽니다. 파일로 보내세요.
backup-title = 백업
backup-about = 게임, 복기, 세트, 연구, 진행 상황을 파일 하나에 담습니다. 복원하면 지금 있는 것에 더해지고 중복되지 않습니다. 사이트에서도 서버에서도 됩니다.
backup-save = 백업 저장
backup-restore = 복원
backup-working = 처리 중: { $count }개 완료
backup-restored = 추가 { $added }개, 이미 있던 것 { $known }개.
backup-not-one = 니폰 백업 파일이 아니거나 중간에 잘렸습니다. 기보는 첫 화면의 가져오기로 여세요.
backup-later = 더 새로운 버전의 니폰에서 만든 백업입니다. 먼저 업데이트하세요.
backup-too-large = 백업 파일은 { $limit }MB까지 됩니다.

page-board-kept = 이전에 분석하던 내용은 연구에 저장했습니다.
page-engine-failed = 게임 엔진에 문제가 생겼습니다. 게임은 그대로 있으니 새로고침한 뒤 다시 시도해 주세요.
page-try-again = 다시 시도
