help-arena = 자리를 바꿔 가며 봇끼리 여러 판을 겨루고 결과를 비교합니다.
help-arena-details =
    BOT에는 다음을 쓸 수 있습니다.
      greedy                내장 봇
      master@0.025          이 봇만의 차례당 시간(초)
      master@2000n          이 봇만의 차례당 탐색 수
      "exec:python bot.py"  아무 언어로나 만든 프로그램(exec@2:...는 2초)
      py:module:name        Python 함수
help-arena-bots = 봇 2개 이상. 자리보다 봇이 많으면 리그전을 치르고 레이팅을 매깁니다.
help-arena-players = 한 게임의 자리 수(2~4). 생략하면 봇 수와 같고, 최대 4입니다.
help-arena-games = 게임 수. 저장된 대전은 이 값을 늘려 더 이어 갈 수 있습니다.
help-arena-seed = 시드가 같으면 배치도 같습니다. 생략하면 새로 정합니다.
help-arena-seconds = 한 차례에 생각하는 시간(초).
help-arena-nodes = 시간 대신, 내장 봇이 한 차례에 탐색할 장면 수. 게임이 똑같이 재현됩니다.
help-arena-threads = 봇 하나가 생각할 때 쓰는 스레드 수.
help-arena-out = 기보를 저장할 폴더. 같은 명령을 다시 실행하면 이어서 합니다.
help-arena-json = 결과를 JSON 한 줄로 출력합니다.
help-arena-components = 이 구성물 세트로 플레이합니다. 내장 세트의 이름 또는 TOML 파일입니다.
help-arena-sets = 구성물 세트. 내장 세트의 이름, TOML 파일, 그런 파일이 든 폴더, 또는 자동 생성한 세트 N개를 뜻하는 plausible:N입니다. 여러 번 적으면 여러 세트로 겨룹니다.
help-arena-workers = 동시에 진행할 게임 수. 생략하면 코어를 모두 씁니다.
help-arena-cluster = 이 주소의 Dask 스케줄러에서 실행합니다.

arena-bot-count = 봇은 2~{ $limit }개여야 하는데 { $count }개입니다. 공백이 있는 명령은 따옴표로 묶어 주세요: "exec:python bot.py"
arena-too-few-bots = 자리가 { $players }개이면 봇도 { $players }개 이상이어야 하는데 { $count }개입니다. 같은 봇을 여러 번 적어도 됩니다.
arena-no-sets = { $folder } 폴더에 .toml 파일이 없습니다.
arena-too-many-sets = 한 대전에 쓸 수 있는 구성물 세트는 최대 { $limit }개입니다.
arena-bad-seconds = --seconds 값은 0보다 크고 { $limit } 이하여야 합니다.
arena-workers-or-cluster = --workers 옵션은 이 컴퓨터용이고, 클러스터는 자체 워커를 씁니다. 둘 중 하나만 지정해 주세요.
arena-unknown-bot = "{ $bot }" 봇은 없습니다. 쓸 수 있는 봇: { $known }
arena-misspelt-bot = "{ $bot }" 봇은 없습니다. 혹시 "{ $nearest }" 봇인가요? 쓸 수 있는 봇: { $known }
arena-budget-form = "{ $bot }": @ 뒤에는 0보다 큰 시간(master@0.5)이나 탐색 수(master@2000n)를 적어 주세요.
arena-exec-form = "{ $bot }": 프로그램은 exec:명령 또는 exec@초:명령 형식으로 적어 주세요.
arena-py-form = "{ $bot }": Python 함수는 py:모듈:이름 형식으로 적어 주세요. 예: py:my_bot:choose
arena-open-quote = 명령에 닫히지 않은 따옴표가 있습니다: { $command }
arena-no-program = "{ $program }" 프로그램이 없거나 실행할 수 없습니다. 스크립트는 인터프리터와 함께 적어 주세요: "exec:python bot.py"
arena-no-policy = "{ $policy }" 함수를 불러오지 못했습니다: { $error }
arena-folder-taken = { $folder } 폴더에 기보는 있지만 설정 파일(arena.json)이 없습니다. 다른 폴더를 골라 주세요.
arena-folder-unusable = { $folder } 폴더에 기보를 저장할 수 없습니다: { $cause }
arena-other-settings = { $folder } 폴더에는 설정이 다른 대전이 있습니다: { $differences }. 이어서 하려면 그 설정을 쓰고, 아니면 다른 폴더를 골라 주세요.
arena-difference = { $setting } (저장된 값 { $was }, 지금 { $now })
arena-newer-format = { $folder } 폴더는 더 새로운 버전의 니폰이 만들었습니다. 니폰을 업데이트하거나 다른 폴더를 골라 주세요.
arena-damaged-settings = { $folder } 폴더의 arena.json 파일이 손상되었습니다. 다른 폴더를 골라 주세요.

arena-resuming = 이어서 합니다. { $games }판 중 { $done }판은 이미 끝났습니다.
arena-games = 게임
arena-progress = { $games }판 중 { $done }판을 마쳤습니다.
arena-fault = { $game }번 게임 { $turn }번째 차례, P{ $seat }({ $bot }) 대신 규칙에 맞는 차례를 무작위로 두었습니다: { $fault }
arena-stopped = { $games }판 중 { $done }판을 마치고 중단했습니다.
arena-stopped-saved = { $folder } 폴더에 저장했습니다. 같은 명령을 다시 실행하면 이어서 합니다.
arena-stopped-unsaved = --out 옵션을 쓰면 대전을 저장하고 나중에 이어서 할 수 있습니다.
arena-title = { $games }판, 시드 { $seed }. 실력이 같다면 승률은 { $share }입니다.
arena-bot = 봇
arena-win-rate = 승률
arena-interval = 95% 구간
arena-points = 평균 점수
arena-set = 세트
arena-played = 게임 수
arena-rating = Elo
arena-from-to = { $low } ~ { $high }
arena-no-ratings = 레이팅을 매기지 못했습니다. { $advice }
arena-time = ms/차례
arena-replaced = { $bot }: 오류로 { $count }차례를 대신 두었습니다.

lab-network = 봇이 쓴 신경망: { $network }
