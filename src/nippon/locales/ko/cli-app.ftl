# The command line itself, and its small commands.

help-nippon = 보드게임 니폰을 즐기고, 배우고, 연구하세요. 비공식 팬 프로젝트입니다.
help-more = 명령별 도움말은 "nippon 명령 --help"로 볼 수 있습니다.
help-lang = 표시 언어. 지정하지 않으면 시스템 언어를 따릅니다.
help-help = 이 도움말을 보여 줍니다.
help-version = 버전을 보여 줍니다.

usage-title = 사용법
usage-command = 명령
usage-options = 옵션
usage-commands-title = 명령
usage-arguments-title = 인수
usage-options-title = 옵션
usage-default = (기본값: { $value })
usage-see-help =
    { $fault }
    도움말: "nippon { $command } --help"
usage-no-command = "{ $found }" 명령은 없습니다. 쓸 수 있는 명령: { $allowed }.
usage-no-option = { $found } 옵션은 없습니다.
usage-needs-value = { $name } 옵션에는 값이 필요합니다.
usage-takes-no-value = { $name } 옵션에는 값을 붙이지 않습니다.
usage-extra = 인수가 너무 많습니다: { $found }
usage-missing = 빠진 인수가 있습니다: { $name }
usage-bad-value = { $name } 값이 잘못되었습니다. { $wanted }
usage-one-of = { $allowed } 중 하나여야 합니다.
usage-whole = 정수
usage-number = 숫자
usage-range = { $kind }여야 합니다.
usage-range-low = { $low } 이상의 { $kind }여야 합니다.
usage-range-high = { $high } 이하의 { $kind }여야 합니다.
usage-range-low-high = { $low }부터 { $high }까지의 { $kind }여야 합니다.

cli-bad-language = --lang 값은 { $allowed } 중 하나여야 합니다. 적힌 값: "{ $found }"
cli-interrupted = 중단했습니다.
cli-system-error = 시스템 오류: { $reason }
cli-bug =
    프로그램 내부에서 문제가 생겼습니다: { $reason }
    버그를 알리려면 환경 변수 NIPPON_DEBUG=1을 설정하고 다시 실행해 주세요.
cli-compiling = 이 컴퓨터에 맞게 엔진을 컴파일합니다. 처음 한 번만 하며 1분쯤 걸립니다.
cli-compiling-bar = 컴파일 중

## nippon components

help-components = 구성물 세트를 내보내거나, 고친 세트를 검사합니다.
help-components-export = standard-1이나 다른 세트를 TOML로 내보냅니다. 가지고 있는 게임의 숫자로 고쳐 쓰세요.
help-components-check = 세트를 검사하고 가장 가까운 내장 세트와 다른 표를 알려 줍니다.
help-components-file = 저장할 파일. 없으면 화면에 출력합니다.
help-components-out = FILE 인수와 같습니다.
help-components-from = 이 이름의 내장 세트, 또는 이 기보에 쓰인 세트를 내보냅니다.
help-components-force = 파일이 이미 있으면 덮어씁니다.
help-components-files = 구성물 세트: TOML 파일 또는 내장 세트의 이름.
components-exists = 이미 있는 파일입니다: { $file }. 다른 이름을 쓰거나 --force 옵션으로 덮어쓰세요.
components-saved = 저장했습니다: { $file }. 고친 뒤 "nippon components check"로 검사하세요.
components-valid = { $file }: "{ $id }" 세트는 올바릅니다.
components-changed = { $set } 세트와 다른 표: { $tables }

## nippon replay

help-replay = 기보를 규칙대로 재생하고 마지막 상황을 보여 줍니다.
help-replay-files = 기보 파일(.nippon).
help-replay-json = 파일마다 JSON 한 줄로 요약이나 첫 오류를 출력합니다.
help-replay-turns = 모든 차례와 점수 계산도 함께 보여 줍니다.
replay-legal = { $file }: { $turns }차례 모두 규칙에 맞습니다.
replay-to-move = { $round }라운드, { $seat } 차례
replay-draw-due = { $round }라운드, 일꾼을 뽑은 뒤 { $seat } 차례

## nippon play

help-play = 터미널에서 게임을 합니다. 어느 자리든 사람이나 봇이 앉을 수 있습니다.
help-play-details =
    예:
      nippon play                       메뉴에서 고르기
      nippon play 민아 준 greedy        두 사람과 봇 하나
      nippon play --resume              지난 게임 이어 하기
      nippon play evening.nippon        기보에서 이어 하기
help-play-seats = 이어 할 기보(생략 가능)와 자리 순서대로의 플레이어: 사람 이름, "human", "greedy" 같은 봇 이름 또는 exec:명령.
help-play-players = 인원. 지정하지 않은 자리는 봇이 채웁니다.
help-play-resume = 마지막으로 하던 게임을 이어 합니다.
help-play-save = 게임을 저장할 파일. 없으면 사용자 데이터 폴더에 저장합니다.
help-play-seed = 시드가 같으면 같은 게임이 차려집니다.
help-play-seconds = 봇이 한 차례에 생각하는 시간(초).
help-play-components = 구성물 세트: 내장 세트의 이름 또는 TOML 파일. 기본값은 standard-2입니다.
help-option-round-end = 라운드가 끝나는 때: 마지막 일꾼열이 옮겨질 때(last-row, 기본값) 또는 그 뒤 액션칸이 빌 때.
help-option-final-reward = 마지막 합병에서도 보상 타일을 받는지 여부(기본값 yes).
help-site = 서버 없이 동작하는 정적 사이트를 만듭니다.
help-site-out = 사이트를 만들 폴더.
site-needs-run = 소스 폴더에서 “./run site”로 실행하세요. 필요한 도구를 함께 설치합니다.
site-not-empty = { $folder }에 다른 파일이 있습니다. 새 폴더나 빈 폴더를 고르세요.
site-building = 사이트를 만드는 중입니다. 처음에는 몇 분 걸립니다.
site-failed = 사이트를 만들지 못했습니다. 원인은 위에 있습니다.
site-built = { $folder }에 사이트를 만들었습니다. 이 폴더를 아무 웹 서버에나 올리세요.
