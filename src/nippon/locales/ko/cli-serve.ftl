# nippon serve, recover, backup and restore.

help-serve = 브라우저에서 플레이합니다. 봇과, 한 화면에서, 또는 친구와 온라인으로.
help-serve-port = 접속을 받을 포트. 0이면 비어 있는 포트를 씁니다.
help-serve-data = 게임을 저장하는 폴더. 기본값은 사용자 데이터 폴더입니다.
help-serve-no-browser = 브라우저를 열지 않습니다.
help-serve-host = 접속을 받을 주소. 0.0.0.0이면 같은 네트워크에 서버를 엽니다.
help-serve-public-url = 프록시나 터널 뒤에서 운영할 때 플레이어가 접속하는 주소.
help-serve-proxy = X-Forwarded-For 헤더를 믿을, 다른 컴퓨터에 있는 프록시의 주소.
help-serve-database = SQLite 대신 쓸 PostgreSQL 주소(postgresql://USER@HOST/NAME).
help-serve-notify = 허용할 알림: push, discord, 다른 호스트는 push=URL. 여러 번 쓸 수 있습니다.
help-serve-log = 로그 수준. info는 모든 요청을 기록합니다.
help-recover = 쿠키를 잃어버린 사람에게 게임을 되찾아 주는 링크를 출력합니다.
help-recover-name = 그 사람이 게임에서 쓴 이름. 생략하면 운영자와 최근 방문자 열 명.
help-recover-port = 서버가 쓰는 포트.
help-recover-url = 다른 기기에서 열 링크라면 서버의 주소.
help-backup = 서버의 모든 게임을 파일 하나에 저장합니다. 서버가 켜져 있어도 됩니다.
help-backup-file = 저장할 파일.
help-backup-force = 파일이 있으면 덮어씁니다.
help-restore = 백업의 게임을 SQLite나 PostgreSQL 서버에 추가합니다.
help-restore-file = `nippon backup`으로 만든 파일.

## Starting

serve-listening = 니폰 주소: { $url }
serve-friends = 친구들이 접속할 주소: { $url }
serve-operator-link = 아래 링크를 연 브라우저는 운영자가 되고, 내 게임을 되찾습니다. 다른 사람에게 알려 주지 마세요:
serve-link-withheld = 운영자 링크는 `nippon recover`로 받을 수 있습니다.
serve-data = 게임 저장 위치: { $database }
serve-stop = 끝내려면 Ctrl+C를 누르세요. 게임은 그대로 남습니다.
serve-port-taken = { $port }번 포트를 이미 다른 곳에서 쓰고 있습니다. 니폰이 실행 중이라면 { $url } 주소를 여세요. 아니라면 --port 옵션으로 다른 포트를 고르세요.
serve-cannot-listen = { $host } 주소의 { $port }번 포트를 열 수 없습니다: { $cause }
serve-bad-public-url = --public-url은 https://nippon.example.org처럼 경로 없이 적어야 합니다. 입력한 값: "{ $url }"
serve-bad-notify = --notify에는 push, discord, push=URL, discord=URL만 쓸 수 있습니다. 입력한 값: "{ $entry }"

## The database

serve-database-address = --database는 postgresql://USER@HOST/NAME 형식이어야 합니다.
serve-no-postgres-driver = PostgreSQL을 쓰려면 추가 패키지가 필요합니다. 니폰 폴더에서 실행하세요: pip install ".[postgres]"
serve-database-unusable = 데이터베이스를 쓸 수 없습니다({ $database }): { $cause }
serve-database-missing = 데이터베이스가 없습니다({ $database }). --data 옵션으로 폴더를 지정하세요.
serve-database-in-use = 실행 중인 니폰 서버가 이 데이터베이스를 쓰고 있습니다({ $database }). 먼저 서버를 끄거나 --data 옵션으로 다른 폴더를 고르세요.
serve-database-newer = 더 새로운 버전의 니폰이 만든 데이터베이스입니다({ $database }). 니폰을 업데이트하세요. 아무것도 바뀌지 않았습니다.
serve-database-encoding = 데이터베이스({ $database })의 인코딩이 { $encoding }이어서 저장할 수 없는 이름이 있습니다. 이렇게 새로 만드세요: createdb --encoding=UTF8 --template=template0 NAME
serve-database-changed = 읽는 동안 데이터베이스가 바뀌어 아무것도 복사하지 않았습니다({ $database }). 다시 해 보세요.
serve-disk-full = 디스크가 가득 찼습니다({ $database }). 공간을 비워 주세요. 이미 저장한 것은 그대로 있습니다.
serve-disk-read-only = 파일이나 폴더, 디스크가 읽기 전용입니다({ $database }). 쓸 수 있게 바꾸거나 "nippon backup"과 "nippon restore"로 게임을 옮기세요.
serve-disk-failing = 디스크에서 입출력 오류가 났습니다({ $database }). "nippon backup"으로 게임을 다른 디스크에 저장하세요.
serve-disk-damaged = 데이터베이스가 손상되었습니다({ $database }). "nippon backup FILE"로 읽을 수 있는 것을 저장한 뒤 "nippon restore FILE"로 새 폴더에 복원하세요.

## Recovering

recover-operator = 운영자(이 컴퓨터에서만 한 게임 모두 포함):
recover-person = { $names }: 게임 { $games }개, 마지막 플레이 { $last }
recover-nobody = "{ $name }" 이름으로 플레이한 사람이 없습니다.
recover-advice = 링크는 { $days }일 동안 쓸 수 있습니다. 본인에게만 전해 주세요.

## Backups

backup-exists = 이미 있는 파일입니다({ $file }). 덮어쓰려면 --force 옵션을 주세요.
backup-onto-itself = 데이터베이스 파일 자체입니다({ $file }). 다른 이름을 고르세요.
backup-onto-database = 서버의 데이터베이스 파일입니다({ $file }). 다른 이름을 고르세요.
backup-not-a-file = 폴더나 장치입니다({ $file }). 저장할 파일의 이름을 적으세요.
backup-would-empty = 이 서버에는 게임이 없고 기존 백업({ $file })에는 있어서 덮어쓰지 않았습니다. --data 옵션을 확인하거나 다른 이름을 고르세요.
backup-would-lose = 데이터베이스가 손상되어 기존 백업({ $file })을 덮어쓰지 않았습니다. 읽을 수 있는 것을 저장하려면 다른 이름을 고르세요.
serve-database-unreadable = 데이터베이스의 첫머리가 손상되어 게임을 찾을 수 없습니다({ $database }). 이 파일은 남겨 두고, 예전 백업을 새 폴더에 복원하세요.
backup-damage = 데이터베이스가 손상되었습니다({ $database }). 읽을 수 있는 것은 모두 백업에 담았습니다.
backup-lost-game = 빠진 게임: { $game }
backup-kept-record = 손상되기 전까지의 기보를 저장했습니다. 가져오기로 열 수 있습니다: { $file }
backup-lost-rows = 일부 행이 빠졌을 수 있는 테이블: { $tables }
backup-damage-advice = 이 백업을 새 폴더에 복원하세요. 그다음 예전 백업도 같은 폴더에 복원하면 빠진 게임이 채워집니다.
backup-done = 게임 { $games }개를 저장했습니다: { $file }
restore-done = 게임 { $games }개를 추가했습니다({ $database }). 이미 있는 { $skipped }개는 그대로 두었습니다.
serve-file-unusable = 파일을 쓸 수 없습니다({ $file }): { $cause }
serve-copy-failed = 데이터베이스 오류로 아무것도 복사하지 못했습니다: { $cause }
serve-not-a-backup = 니폰 백업이 아니거나 손상된 파일입니다: { $file }
serve-backup-damaged = 손상된 백업입니다({ $file }). 읽을 수 있는 것을 저장하려면 실행하세요: nippon backup NEW-FILE --database "sqlite:///{ $file }"
serve-backup-newer = 더 새로운 버전의 니폰이 만든 백업입니다({ $file }). 니폰을 업데이트한 뒤 복원하세요.
