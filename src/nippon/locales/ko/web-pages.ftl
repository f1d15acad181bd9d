# The pages around the table.

app-name = 니폰
ui-close = 닫기
ui-cancel = 취소
page-home = 처음으로
page-loading = 게임을 준비하는 중…
page-not-found = 찾을 수 없습니다
page-no-such-address = 이 주소에는 페이지가 없습니다.
page-not-loaded = 페이지를 불러오지 못했습니다. 니폰이 실행 중인지 확인하고 새로고침해 주세요.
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
home-quick-about = 봇 셋과 한 판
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
new-level-casual = 가볍게
new-level-skilled = 숙련
new-level-expert = 전문가
new-level-normal = 보통
new-level-hard = 어려움
new-level-master = 고수
