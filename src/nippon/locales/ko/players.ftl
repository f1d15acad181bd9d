no-such-bot = 그런 봇은 없습니다: { $bot }. 고를 수 있는 봇: { $bots }
bad-network = { $file } 파일이 없거나, 이 버전이 읽을 수 있는 니폰 신경망 파일이 아닙니다.
network-other-features = { $file } 신경망은 이 버전과 다른 입력 특징으로 학습되었습니다. 이 파일을 만든 버전에서 쓰거나 `nippon train`으로 새로 학습하세요.
