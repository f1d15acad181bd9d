no-such-bot = 그런 봇은 없습니다: { $bot }. 고를 수 있는 봇: { $bots }
bad-network = { $file } 파일이 없거나, 이 버전이 읽을 수 있는 니폰 신경망 파일이 아닙니다.
