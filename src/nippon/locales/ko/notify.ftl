# Connecting a Discord channel, and notifications that do not get through.

discord-connected = 이제 이 채널에 누구 차례인지 알려 드립니다: { $title }
server-webhook-gone = 디스코드에 없는 웹후크입니다. 채널 설정에서 주소를 다시 복사해 주세요.
server-webhook-forum = 포럼 채널의 웹후크입니다. 포럼에는 게시글 안에만 메시지를 보낼 수 있습니다. 텍스트 채널의 웹후크를 쓰거나, 주소 끝에 ?thread_id= 와 게시글 ID를 붙여 주세요.
server-webhook-refused = 디스코드가 시험 메시지를 받지 않았습니다(상태 코드 { $answer }). 잠시 뒤에 다시 해 보세요.
server-webhook-unreachable = 시험 메시지가 디스코드에 닿지 않았습니다. { $why }
notice-webhook-forum = 이 테이블의 디스코드 웹후크는 게시글 안에만 메시지를 보낼 수 있는 포럼 채널의 것이어서 연결을 끊었습니다.

unreachable-certificate = 서버가 { $host }의 TLS 인증서를 신뢰하지 않습니다. 서버의 시계와, 연결을 검사하는 프록시나 백신을 확인해 주세요.
unreachable-tls = 서버가 { $host }에 TLS로 연결하지 못했습니다. 프록시나 방화벽 때문일 수 있습니다.
unreachable-dns = 서버가 DNS에서 { $host } 주소를 찾지 못했습니다. 서버의 인터넷 연결을 확인해 주세요.
unreachable-connection = 서버에서 { $host } 쪽으로 가는 연결이 거부되었거나 시간이 초과되었습니다. 방화벽이 막고 있을 수 있습니다.
unreachable-not-http = 서버가 { $host }에서 올바른 응답을 받지 못했습니다. 프록시나 방화벽 때문일 수 있습니다.
