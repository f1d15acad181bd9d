# Playing with friends online.

## Opening a table

online-play = 친구와 온라인
online-play-about = 가입 없이 링크 하나로
online-open-about = 테이블을 열고 링크를 보내면 친구들이 휴대폰으로 들어옵니다. 하룻저녁에 끝내도, 하루에 한 차례씩 해도 됩니다.
online-your-name = 내 이름
online-name = 이름
online-title = 테이블 이름(선택)
online-variants = 선택 규칙
online-open = 테이블 열기
online-have-link = 받은 링크가 있나요?
online-paste-link = 링크 붙여 넣기
online-open-link = 열기
online-not-a-link = 테이블 링크가 아닙니다. 링크 전체를 복사해 주세요.

## A table's rules

online-rules = 테이블 규칙
online-change-rules = 테이블 설정 바꾸기
online-clock = 시간 제한
online-clock-none = 없음
online-clock-live = 실시간
online-clock-daily = 며칠에 걸쳐
online-time-live = 한 사람의 전체 시간
online-time-daily = 한 차례의 시간
online-increment = 차례마다 더해지는 시간
online-timeout = 시간이 다 되면
online-timeout-wait = 계속 기다리기
online-timeout-bot = 봇이 대신하기
online-allow-spectators = 링크가 있으면 누구나 관전 가능
online-allow-hints = 게임 중 힌트와 복기 허용
online-rule-no-clock = 시간 제한 없음
online-rule-live = 한 사람에 { $time }, 차례마다 { $increment } 추가
online-rule-bank = 한 사람에 { $time }
online-rule-daily = 한 차례에 { $time }
online-rule-timeout-wait = 시간이 다 되어도 기다림
online-rule-timeout-bot = 시간이 다 되면 돌아올 때까지 봇이 대신함
online-rule-hints = 게임 중 힌트와 복기 허용
online-rule-no-hints = 힌트와 복기는 게임이 끝난 뒤에
online-rule-spectators = 관전 가능
online-rule-no-spectators = 관전 불가
online-rule-round-end-empty-slot = 빈 액션칸을 채울 일꾼열이 없을 때 라운드 종료
online-rule-final-reward-no = 마지막 합병에는 보상 타일 없음
online-rule-set = 구성물 세트: { $set }
online-days = { $count }일
online-hours = { $count }시간
online-minutes = { $count }분
online-seconds = { $count }초
online-days-hours = { $days }일 { $hours }시간
online-hours-minutes = { $hours }시간 { $minutes }분
online-time-of = { $name } 님의 남은 시간

## The lobby

online-lobby = 대기실
online-table-of = { $name } 님의 테이블
online-invite = 친구 초대
online-unlisted = 테이블은 공개되지 않으며, 링크로만 들어올 수 있습니다.
online-join-about = 니폰 게임에 초대받았습니다. 이름을 적고 자리에 앉으세요.
online-join = 자리에 앉기
online-name-in-use = 이미 쓰는 사람이 있는 이름입니다. 다른 이름을 써 주세요.
online-name-is-mine = 본인이라면 처음 앉았던 브라우저로 돌아가거나, 방장에게 그 이름을 내보내 달라고 하세요.
online-full = 빈자리가 없고, 관전할 수 없는 테이블입니다.
online-full-watch = 빈자리가 없습니다. 기다리면 관전할 수 있습니다.
online-open-seat = 빈자리
online-host = 방장
online-add-bot = 봇 넣기…
online-reopen = 봇 빼기
online-edit = 바꾸기
online-your-seat = 내 자리
online-colour = 내 회사 색
online-onlookers = 자리에 앉지 않은 사람이 { $count }명 있습니다.
online-shuffle = 차례 순서 섞기
online-start = { $count }인 게임 시작
online-start-too-few = 친구를 기다리거나 봇을 넣어 주세요.
online-start-without = 빈자리는 빼고 시작합니다. 시작한 뒤에는 참가할 수 없습니다.
online-host-will-start = 방장이 시작하기를 기다리는 중
online-learn = 니폰이 처음이라면 기다리는 동안 배워 보세요
online-leave = 자리에서 일어나기
online-close = 테이블 닫기
online-close-question = 테이블을 닫을까요?
online-close-about = 보낸 링크를 아무도 쓸 수 없게 됩니다.
online-closed = 테이블이 닫혔거나, 관전 없이 게임이 시작되었습니다.
online-barred = 방장이 이 테이블에서 내보냈습니다. 다시 받아 달라고 방장에게 부탁하세요.
online-barred-names = 내보내서 다시 앉을 수 없는 사람: { $names }
online-readmit = 다시 받기
online-destroy = 모두에게서 삭제
online-destroy-question = 이 테이블을 모두에게서 삭제할까요?
online-destroy-about = 서버 운영자만 할 수 있습니다. 게임과 채팅, 결과가 함께한 모든 사람에게서 사라지고, 되돌릴 수 없습니다.

## Links

online-qr = 링크의 QR 코드
online-copy = 복사
online-copied = 복사됨
online-selected = 이 브라우저에서는 자동으로 복사할 수 없습니다. 선택된 글을 직접 복사해 주세요.
online-share = 공유
online-reach-computer = 지금은 이 컴퓨터에서만 열리는 링크입니다.
online-ask-operator = 집 네트워크에 열려면 니폰을 실행한 터미널에 나온 링크로 먼저 접속하세요.
online-reach-network = 같은 와이파이에 연결된 기기에서 열립니다.
online-reach-internet = 어디서나 열리는 링크입니다.
online-network-about = 아직은 친구의 휴대폰에서 이 컴퓨터에 접속할 수 없습니다.
online-network-open = 집 네트워크에 열기
online-network-firewall = 방화벽이 Python의 연결을 허용할지 물으면 개인 네트워크에 허용해 주세요. 같은 네트워크에 있는 사람은 누구나 니폰을 열 수 있지만, 자기 게임과 링크를 받은 테이블만 볼 수 있습니다. 니폰을 끄면 다시 닫힙니다.
online-network-trouble = 집 네트워크에 열려 있음: 문제 해결과 닫기
online-network-advice = 휴대폰에서 링크가 열리지 않으면 모바일 데이터나 게스트 네트워크가 아닌 같은 와이파이인지, 방화벽이 개인 네트워크에서 Python을 허용하는지 확인해 주세요.
online-network-others = 이 컴퓨터의 다른 주소: { $urls }
online-network-close = 집 네트워크 닫기
online-network-shut = 집 네트워크에 열려 있지 않아 친구들이 들어올 수 없습니다.
online-network-see = 열기…
online-other-device = 다른 기기로
online-private = 이 링크를 여는 사람이 자리를 가져갑니다. 단체방에는 올리지 마세요. 링크를 다시 받으면 이 링크는 쓸 수 없게 됩니다.
online-handout-own = 다른 기기에서 이어 하기
online-handout-own-about = 옮겨 갈 기기에서 이 링크를 열면 내 자리가 그쪽으로 넘어갑니다. 이 기기에서 열면 다시 돌아옵니다.
online-handout-reissued = { $name } 님의 새 링크
online-handout-reissued-about = { $name } 님에게만 보내 주세요. 이 창을 닫으면 다시 볼 수 없습니다.
online-handout-outside = 기본 브라우저에서 이어 하기
online-outside-paste = 이 링크를 복사해 크롬, 사파리, 삼성 인터넷에 붙여 넣으세요.
online-outside-or-paste = 열리지 않으면 이 링크를 복사해 브라우저에 붙여 넣으세요.
online-open-outside = 기본 브라우저로 열기
online-carry-out = 자리 옮기기
online-app = { $app ->
    [KakaoTalk] 카카오톡
    [LINE] 라인
    [NAVER] 네이버
    [BAND] 밴드
    [Instagram] 인스타그램
    [Facebook] 페이스북
   *[other] 앱
}
online-in-app = { $app } 내장 브라우저입니다. 자리를 잃지 않으려면 기본 브라우저로 여세요.
online-in-app-seated = 자리가 { $app } 내장 브라우저에만 있습니다. 기본 브라우저로 옮겨 두세요.

## People and seats

online-table = 테이블
online-people = 참가자
online-seat-here = 접속 중
online-seat-away = 자리 비움
online-seat-invited = 새 링크 접속 대기
online-seat-resigned = 기권, 봇이 대신함
online-seat-timeout = 시간 초과, 봇이 대신함
online-seat-stood-in = 자리 비움, 봇이 대신함
online-seat-removed = 퇴장, 봇이 대신함
online-spectator = 관전
online-spectators = 관전자 { $count }명
online-watching = 관전 중
online-invite-spectators = 관전 링크
online-lost-seat-advice = 이 중에 내 자리가 있나요? 플레이하던 브라우저에서 열거나, 방장에게 새 링크를 받으세요.
online-unseated = 내 자리가 다른 브라우저로 옮겨졌거나 방장이 회수했습니다. 내 자리 링크나 방장에게 받은 새 링크를 열면 돌아옵니다.
online-shut-out = 테이블이 삭제되었거나, 내 자리가 이 브라우저를 떠났습니다. 게임이 계속되고 있다면 내 자리 링크나 방장에게 받은 새 링크로 돌아올 수 있습니다.
online-unseated-lobby = 이 브라우저에는 이제 내 자리가 없습니다.
online-remove = 내보내기
online-remove-question = { $name } 님을 내보낼까요?
online-remove-about = { $status ->
    [lobby] 자리가 비어 다른 사람이 앉을 수 있습니다. { $name } 님은 다시 받아 줄 때까지 앉을 수 없습니다.
   *[playing] 이제부터 봇이 이 자리를 맡습니다. 새 링크를 만들면 다시 사람에게 넘길 수 있습니다.
}
online-reissue = 새 링크
online-reissue-question = { $name } 님의 링크를 새로 만들까요?
online-reissue-about = 휴대폰을 잃어버렸거나 링크가 유출되었을 때 쓰세요. 지금 쓰는 브라우저와 예전 링크로는 더 이상 플레이할 수 없고, 채팅에 안내가 올라갑니다.
online-resign = 기권
online-resign-question = 기권할까요?
online-resign-about = 봇이 내 자리를 끝까지 맡고, 되돌릴 수 없습니다. 잠깐 자리를 비우는 거라면 그냥 창을 닫으세요. 자리는 그대로 남습니다.
online-resigned = 기권했습니다. 봇이 내 자리를 맡고 있습니다.
online-timed-out = 시간이 다 되어 봇이 내 자리를 맡고 있습니다.
online-stood-in = 자리를 비운 동안 봇이 내 자리를 맡고 있습니다.
online-stand-in = 봇에게 맡기기
online-stand-in-for = { $name } 님 자리를 봇에게 맡기기
online-stand-in-question = { $name } 님 자리를 봇에게 맡길까요?
online-stand-in-about = { $role ->
    [host] 봇이 바로 이 자리를 맡습니다. { $name } 님은 언제든 자리로 돌아올 수 있습니다.
   *[guest] 먼저 { $name } 님에게 묻고, 시간 안에 답이 없으면 봇이 이 자리를 맡습니다. { $name } 님은 언제든 자리로 돌아올 수 있습니다.
}
online-take-over = 방장 넘겨받기
online-take-over-question = 방장을 넘겨받을까요?
online-take-over-about = 방장이 자리를 떠났을 때 쓰세요. 먼저 방장에게 묻고, 시간 안에 답이 없으면 내가 방장이 됩니다.
online-return = 자리로 돌아가기
online-waiting-away = { $name } 님 차례 (자리 비움)
online-waiting-link = { $name } 님이 새 링크로 들어오기를 기다리는 중

## Deciding together

online-asks = { $name } 님이 { $what } 합니다.
online-you-ask = { $what } 제안했습니다.
online-votes-due = { $names } 님의 답을 기다립니다.
online-proposal-take-back = 마지막 { $count }차례를 무르자고
online-proposal-pause = 게임을 잠시 멈추자고
online-proposal-resume = 게임을 계속하자고
online-proposal-abandon = 승패 없이 게임을 그만두자고
online-proposal-stand-in = { $name } 님 자리를 봇에게 맡기자고
online-proposal-stand-in-you = 내 자리를 봇에게 맡기자고
online-proposal-take-over = 방장을 넘겨받겠다고
online-passes-in = 답이 없으면 { $time } 뒤에 통과됩니다
online-agree = 동의
online-decline = 거절
online-withdraw = 제안 취소
online-pause = 일시 정지 제안
online-paused = 일시 정지 중입니다
online-paused-clocks = 일시 정지 중입니다. 시간도 흐르지 않습니다.
online-resume = 계속하기
online-ask-resume = 재개 제안
online-abandon = 게임 중단 제안
online-abandon-question = 게임을 중단할까요?
online-abandon-about = 테이블의 모든 사람이 동의하면 승패 없이 게임이 끝나고, 다시 이어 할 수 없습니다. 하루(한 차례의 시간이 더 길면 그 시간) 안에 답하지 않은 사람은 동의한 것으로 봅니다.
online-agree-abandon = 중단에 동의
online-agree-abandon-question = { online-abandon-question }
online-agree-abandon-about = { online-abandon-about }
online-abandoned = 중단된 게임입니다
online-rematch-open = 한 판 더 할 테이블이 열렸습니다.
online-rematch-go = 들어가기

## Trying a turn while you wait

online-plan = 미리 해 보기
online-plan-see = 내 계획 보기
online-plan-prompt = 미리 해 보기: { $prompt }
online-plan-ready = 계획이 준비되었습니다
online-plan-hint = 나만 볼 수 있습니다. 내 차례가 오면 확정만 하면 됩니다.
online-plan-keep = 저장
online-plan-cut = 상황이 바뀌어, 할 수 없게 된 부분을 계획에서 뺐습니다.

## Chat

online-chat = 채팅
online-chat-empty = 아직 대화가 없습니다.
online-message = 메시지
online-send = 보내기
online-unread = 안 읽은 메시지 { $count }개

## Your turn

online-title-turn = 내 차례
online-title-vote = 답해야 할 제안
online-title-late = 봇이 내 자리를 맡고 있음
online-waiting-for-you = 나를 기다리는 테이블 { $count }개
online-next-game = 다음 게임
online-alerts = 알림
online-sound = 내 차례에 소리 내기
online-push = 화면이 잠겨 있어도 이 기기로 알림 받기
online-push-on = 내 모든 테이블의 알림을 받습니다. 테이블을 보고 있을 때는 보내지 않습니다.
online-push-off = 내 차례, 제안, 게임 종료를 알려 줍니다.
online-push-server = 서버 운영자가 알림을 켜지 않았습니다. 대신 차례 알림 문구를 채팅방에 붙여 넣을 수 있습니다.
online-push-insecure = https 주소에서만 알림을 받을 수 있습니다. 대신 차례 알림 문구를 채팅방에 붙여 넣을 수 있습니다.
online-push-in-app = 앱 내장 브라우저에서는 알림을 받을 수 없습니다.
online-push-install = 아이폰과 아이패드에서는 먼저 공유 메뉴의 ‘홈 화면에 추가’를 누르고 거기서 니폰을 여세요. 내 자리가 보이지 않으면 ‘다른 기기로’에서 링크를 복사해 ‘친구와 온라인’에 붙여 넣으세요.
online-push-unsupported = 이 브라우저는 알림을 지원하지 않습니다.
online-push-denied = 이 사이트의 알림이 차단되어 있습니다. 브라우저 설정에서 허용한 뒤 새로고침해 주세요.
online-push-failed = 브라우저가 알림을 등록하지 못했습니다. 인터넷 연결을 확인하고, 시크릿 창이 아닌지 살펴봐 주세요.
online-install = 홈 화면에 니폰 추가
online-discord = 디스코드
online-discord-server = 서버 운영자가 디스코드 알림을 켜지 않았습니다.
online-discord-about = 누구 차례인지 채널에 올립니다. 채널 설정의 연동에서 웹후크를 만들고 URL을 복사해 오세요.
online-discord-url = 웹후크 URL
online-discord-connect = 연결
online-discord-on = 자리를 비운 사람의 차례가 되면 방장이 정한 채널에 알립니다. 멘션은 하지 않습니다.
online-discord-disconnect = 연결 끊기
online-remind = 차례 알려 주기
online-handout-reminder = { $name } 님에게 알리기
online-handout-reminder-about = 채팅방에 붙여 넣으세요.
online-reminder-turn = { $name } 님, 니폰 차례예요! ({ $title })
online-reminder-vote = { $name } 님, 니폰 테이블에서 답을 기다리고 있어요! ({ $title })

## Lists of games

online-list-lobby = 대기실, { $count }명 참가
online-list-turn-of = { $name } 차례
online-list-paused = 일시 정지
online-list-abandoned = 중단
online-delete-about = “{ $title }” 게임을 내 목록과 전적에서 지웁니다. 함께한 사람들에게는 그대로 남습니다.
online-history = 전적
online-history-empty = 게임을 끝까지 하면 함께한 사람들의 승수와 평균 점수가 여기에 모입니다.
online-history-name = 이름
online-history-games = 게임
online-history-wins = 승
online-history-share = 승률
online-history-mean = 평균 점수
online-history-about = 내가 참가한 게임 중 끝난 것만 셉니다. 이름이 같으면 같은 사람으로 보고, 공동 승리는 나누어 셉니다. 봇이 대신 끝낸 게임은 그 사람의 전적에 넣지 않습니다.
online-history-past = 지난 게임
online-history-won = 승리
online-history-stand-in = 봇이 대신 끝냄
