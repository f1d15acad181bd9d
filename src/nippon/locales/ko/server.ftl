# What the server says to a browser. `server-CODE` is the refusal with that code.

## Requests

server-no-route = 이 주소에는 아무것도 없습니다.
server-method = 이 주소는 그런 종류의 요청을 받지 않습니다.
server-bad-host = 이 서버는 그 이름으로 접속할 수 없습니다. 서버가 알려 준 주소를 쓰거나 --public-url 옵션을 주고 시작하세요.
server-bad-origin = 이 서버의 페이지에서만 보낼 수 있는 요청입니다.
server-not-json = 요청이 올바른 JSON이 아닙니다.
server-bad-message = 소켓이 알 수 없는 메시지입니다.
server-field-missing = 요청에 빠진 항목이 있습니다: "{ $field }".
server-field-unknown = 요청에 알 수 없는 항목이 있습니다: "{ $field }".
server-field-blank = "{ $field }" 항목은 비워 둘 수 없습니다.
server-field-long = "{ $field }" 항목이 너무 깁니다. 최대 길이는 { $limit }입니다.
server-field-short = "{ $field }" 항목이 너무 짧습니다. 최소 길이는 { $limit }입니다.
server-field-low = "{ $field }" 항목은 { $limit } 이상이어야 합니다.
server-field-high = "{ $field }" 항목은 { $limit } 이하여야 합니다.
server-field-whole = "{ $field }" 항목은 정수여야 합니다.
server-field-choice = "{ $field }" 항목은 다음 중 하나여야 합니다: { $choices }.
server-field-form = "{ $field }" 항목이 API에 정해진 형식과 다릅니다.

## Imported records

import-title = 제목이 { $limit }자를 넘어서 뒷부분을 잘랐습니다.
import-bots = "bots: { $found }" 줄을 읽을 수 없어 모든 자리를 사람 자리로 두었습니다. "P2 easy, P3 master"처럼 적어 주세요. 쓸 수 있는 봇: { $bots }
import-colours = "colours: { $found }" 줄을 읽을 수 없습니다. 자리마다 서로 다른 색을 하나씩 적어 주세요. 쓸 수 있는 색: { $colours }

## Limits

server-too-large = 너무 큽니다. { $limit }바이트까지만 보낼 수 있습니다.
server-long-header = 기보 머리말의 메모가 너무 깁니다. { $limit }바이트까지만 받을 수 있습니다.
server-too-deep = 요청이 { $limit }단계보다 깊게 중첩되어 있습니다.
server-too-fast = 요청이 너무 많습니다. 잠시 후 다시 해 보세요.
server-too-many-games = 보관할 수 있는 게임 { $limit }개를 모두 채웠습니다. 몇 개를 내보낸 뒤 삭제해 주세요.
server-too-many-unfinished = 끝나지 않은 게임이 { $limit }개입니다. 먼저 몇 개를 끝내거나 삭제해 주세요.
server-too-many-new-games = 새 게임은 한 시간에 { $limit }개까지 만들 수 있습니다. 조금 뒤에 다시 해 보세요.
server-too-many-sockets = 이미 테이블을 { $limit }개 열어 두었습니다. 탭을 하나 닫아 주세요.
server-too-much-chat = 메시지는 1분에 { $limit }개까지 보낼 수 있습니다. 잠시 기다려 주세요.
server-too-much-work = 서버가 처리할 작업이 이미 { $limit }개 밀려 있습니다. 끝날 때까지 기다려 주세요.
server-busy-address = 같은 네트워크에서 쓸 수 있는 한도를 모두 쓰고 있습니다. 잠시 후 다시 해 보세요.
server-busy = 지금은 서버가 가득 찼습니다. 잠시 후 다시 해 보세요.

## The server

server-database-away = 지금은 서버가 데이터베이스에 연결할 수 없습니다. 잠시 후 다시 해 보세요.
server-engine-failed = 이 컴퓨터에서 규칙을 컴파일하지 못했습니다. 서버 로그에서 원인을 확인하세요.
server-no-page = 웹 페이지가 아직 빌드되지 않았습니다. ./run으로 시작하거나 pip으로 설치하세요.
server-operator-only = 이 서버의 운영자만 할 수 있습니다.
server-network-fixed = 이 서버의 접속 주소는 명령줄에서 정해져 있습니다.
server-no-network = 이 컴퓨터가 집 네트워크에 연결되어 있지 않습니다. 와이파이에 연결한 뒤 다시 해 보세요.
server-cannot-open = { $address } 주소를 열지 못했습니다. 다른 프로그램이 쓰고 있을 수 있습니다.
server-host-not-allowed = 이 서버는 그 주소로 알림을 보내지 않습니다.
server-not-a-webhook = 디스코드 웹후크 주소가 아닙니다. 채널 설정의 연동 메뉴에서 복사해 주세요.

## Games

server-not-found = 없는 게임이거나 볼 수 없는 게임입니다.
server-damaged = 저장된 기보를 재생할 수 없습니다: { $fault }
server-illegal = 규칙상 할 수 없습니다.
server-unreadable = 읽을 수 없습니다.
server-bad-components = 쓸 수 없는 구성물 세트입니다: { $fault }
server-no-bot = "{ $bot }" 봇은 없습니다. 다음 중에서 고르세요: { $bots }.
server-no-turn = 이 게임은 { $turns }번째 차례까지만 진행되었습니다.
server-no-seat = 이 게임에는 { $seat }번 자리가 없습니다.
server-seat-count = 이 게임의 자리는 { $count }개입니다.
server-colour-taken = 다른 자리에서 쓰고 있는 색입니다.
server-one-screen-only = 시드, 배치, 직접 뽑기는 한 화면에서 하는 게임에만 쓸 수 있습니다.
server-open-needs-online = 빈자리는 온라인 테이블에만 둘 수 있습니다.
server-no-analysis = 이 테이블에서는 게임이 끝날 때까지 힌트와 분석을 쓸 수 없습니다.
server-still-playing = 친구들이 아직 하고 있는 게임입니다. 끝까지 하거나, 기권하거나, 그만두기로 합의해 주세요.

## Turns

server-stale = 그사이 게임이 진행되었습니다. 테이블을 확인하고 다시 해 보세요.
server-nothing-to-redo = 되살릴 차례가 없습니다.
server-is-lobby = 아직 게임이 시작되지 않았습니다.
server-is-playing = 이미 시작된 게임입니다.
server-is-finished = 끝난 게임입니다.
server-is-abandoned = 중단된 게임입니다.
server-paused = 게임이 일시 정지되어 있습니다.
server-not-your-turn = 내 차례가 아닙니다.
server-draw-due = 먼저 주머니에서 뽑은 일꾼을 입력해 주세요.
server-draws-are-automatic = 이 게임의 뽑기는 서버가 합니다.
server-no-step = { $step }번 단계는 플레이어가 아니라 운이 정합니다.
server-not-one-turn = 확정으로 끝나는 한 차례의 단계만 보낼 수 있습니다.
server-draft-ends = 초안으로는 차례를 끝낼 수 없습니다. 확정해 주세요.
server-nothing-to-take-back = 무를 수 있는 차례가 없습니다.

## Seats

server-not-online = 한 화면에서 하는 게임입니다.
server-host-only = 방장만 할 수 있습니다.
server-not-seated = 이 테이블에서 게임 중인 사람만 할 수 있습니다.
server-not-your-seat = 내 자리가 아닙니다.
server-name-taken = 두 자리에 같은 이름("{ $name }")을 쓸 수 없습니다. 다른 이름을 써 주세요.
server-barred = 방장이 이 테이블에서 내보냈습니다. 다시 받아 달라고 방장에게 부탁하세요.
import-renamed = { $seat }번 자리의 이름이 비어 있거나, 너무 길거나, 다른 자리와 같아서 바꾸었습니다. 새 이름: "{ $name }"
server-seat-taken = 이미 다른 사람이 앉은 자리입니다.
server-table-full = 빈자리가 없습니다.
server-too-few-seats = 두 명 이상 있어야 합니다. 친구를 기다리거나 봇을 넣어 주세요.
server-bot-seat = 봇의 자리입니다.
server-bad-link = 만료되었거나 새것으로 바뀐 링크입니다. 새 링크를 받아 주세요.
server-already-seated = 이 브라우저는 이미 이 테이블의 다른 자리에 앉아 있습니다.
server-stand-in = 지금은 봇이 내 자리를 대신 맡고 있습니다.
server-resigned = 이미 기권한 게임입니다.
server-proposal-open = 아직 결정되지 않은 다른 제안이 있습니다.
server-no-proposal = 이미 끝난 제안입니다.

## The table's own lines in the chat

notice-joined = { $name } 님이 자리에 앉았습니다.
notice-left = { $name } 님이 테이블을 떠났습니다.
notice-removed = 방장이 { $name } 님을 내보냈습니다.
notice-started = 게임이 시작되었습니다.
notice-reissued = 방장이 { $name } 님 자리의 링크를 새로 만들었습니다.
notice-claimed = { $name } 님 자리에 새 링크로 접속했습니다.
notice-resigned = { $name } 님이 기권했습니다. 봇이 대신 플레이합니다.
notice-timeout = { $name } 님의 시간이 다 되었습니다. 돌아올 때까지 봇이 대신 플레이합니다.
notice-stood-in = { $name } 님이 돌아올 때까지 봇이 대신 플레이합니다.
notice-host = 이제 { $name } 님이 방장입니다.
notice-host-declined = 방장이 제안을 거절했습니다.
notice-unanswered = 답할 시간이 지나 제안이 통과되었습니다.
notice-returned = { $name } 님이 돌아왔습니다.
notice-proposed = { $name } 님의 제안: { $what }
notice-declined = { $name } 님이 제안을 거절했습니다.
notice-withdrew = { $name } 님이 제안을 거두었습니다.
notice-lapsed = 제안이 취소되었습니다.
notice-taken-back = { $name } 님이 { $turns }차례를 물렀습니다.
notice-paused = 게임을 일시 정지했습니다.
notice-resumed = 게임을 다시 시작합니다.
notice-abandoned = 게임을 중단했습니다.
notice-webhook-gone = 디스코드에서 이 테이블의 웹후크를 찾을 수 없어 연결을 끊었습니다.
proposal-take-back = 무르기
proposal-pause = 일시 정지
proposal-resume = 계속하기
proposal-stand-in = { $name } 님 대신 봇이 플레이하기
proposal-take-over = 방장 넘겨받기
proposal-abandon = 게임 중단

## Notifications

push-turn = 니폰: 내 차례입니다
push-late = 니폰: 시간이 다 되었습니다. 돌아와서 이어 두세요
push-away = 니폰: 봇이 내 자리를 맡고 있습니다. 돌아와서 이어 두세요
push-vote = 니폰: 답을 기다리는 제안이 있습니다
push-over = 니폰: 게임이 끝났습니다
discord-turn = { $names } 님 차례입니다: { $title }
discord-late = { $names } 님, 시간이 다 되었습니다. 돌아와서 이어 두세요: { $title }
discord-away = { $names } 님, 봇이 자리를 맡고 있습니다. 돌아와서 이어 두세요: { $title }
discord-vote = { $names } 님, 답을 기다리는 제안이 있습니다: { $title }
discord-over = 게임 종료, { $names } 님 승리: { $title }
server-nothing-to-correct = 이 게임에는 그런 차례나 뽑기, 조정이 없습니다.
server-no-correction = 고치는 중인 기록이 없습니다.
server-browser-full = 브라우저의 저장 공간이 가득 차서 저장하지 못했습니다. 공간을 비우거나 예전 게임을 지우고 다시 해 보세요.
server-browser-blocked = 지금은 브라우저의 저장소를 쓸 수 없어 저장하지 못했습니다. 페이지를 새로 고치세요.
server-too-many-documents = { $limit }개까지만 보관할 수 있습니다. 하나를 먼저 지우세요.
server-document-unknown = 이 버전이 모르는 종류입니다.
backup-damaged = 내용이 손상되었습니다.
backup-left-out = 가져오지 못함: { $name }. { $cause }

server-no-study = 그런 연구가 없습니다.
server-study-changed = 다른 탭에서 이 연구를 바꿨습니다. 사본으로 저장하세요.
server-study-shape = 차례의 트리가 아닙니다. 마디마다 앞선 부모와 차례 하나가 있어야 합니다.
server-study-deep = 변화도는 { $limit }단계까지만 겹칠 수 있습니다.
server-study-large = 연구 하나에는 { $limit }차례까지 담을 수 있습니다.
study-variation = 변화도는 “#! (”와 차례로 시작해 “#! )”로 끝나야 합니다.
study-line = 연구의 이 줄을 읽을 수 없습니다: { $found }
study-version = 이 연구의 버전은 { $found }인데, 이 니폰은 버전 1만 읽습니다.

server-no-challenge = 그런 도전 과제가 없습니다.
server-cannot-be-rated = 레이팅 게임은 혼자서 봇을 상대로, 무작위 배치로만 할 수 있습니다.
server-not-drills = 연습 문제 파일이 아닙니다. “nippon study drills”로 만들 수 있습니다.

server-link-other-way = 이 브라우저는 서버 운영자라서 다른 기기에 합칠 수 없습니다. 여기서 링크를 만들어 그 기기에서 여세요.
server-link-of-rival = 같은 테이블에 앉은 다른 플레이어의 링크입니다. 쓰면 내 자리가 그 사람에게 넘어갑니다.
