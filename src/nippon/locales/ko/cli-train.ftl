help-train = 자가 대국으로 봇의 신경망을 학습하거나, 구성물 세트 하나에 맞춰 미세 조정합니다.
help-train-out = 체크포인트, 최고 신경망, 그래프를 저장할 폴더입니다. 진행 중인 학습이 있으면 이어서 합니다.
help-train-games = 학습에 쓸 게임 수입니다. 기본값은 150,000입니다.
help-train-seed = 시드와 게임 수가 같으면 학습 결과도 같습니다.
train-needs-extra = 학습에는 PyTorch와 Matplotlib이 필요합니다. 프로젝트 폴더에서 실행하세요: pip install ".[train]"
train-bad-checkpoint = { $file } 파일은 이 버전이 읽을 수 있는 학습 체크포인트가 아닙니다. --out에 다른 폴더를 지정하세요.
train-other-plan = { $folder } 폴더에는 --games { $games } --seed { $seed } 학습이 있습니다. 이어서 하려면 --out만 지정하고, 새로 하려면 --out에 다른 폴더를 지정하세요.
train-resuming = 전체 { $games }게임 중 { $done }게임까지 학습한 상태에서 이어갑니다.
train-gate = { $done }게임 학습 후 각 { $games }판: greedy 셋을 상대로 승률 { $greedy }, 평균 { $points }점. 지금까지의 최고 신경망 셋을 상대로 { $best }. { $passed ->
        [yes] 최고 신경망을 교체합니다.
       *[no] 최고 신경망을 유지합니다.
    }
train-done = 최고 신경망: { $network }, 그래프: { $plot }
train-against-greedy = greedy 셋 상대
train-against-best = 이전 최고 신경망 셋 상대
train-win-rate = 승률(%)
train-mean-points = greedy 셋 상대 평균 점수
train-games = 학습한 게임 수
help-train-from = 이 신경망 파일에서 이어서 학습합니다.
help-train-components = 내장 신경망을 이 세트에 맞춰 미세 조정합니다. 검증 대국에서 이겨야만 결과를 남깁니다.
help-train-minutes = 미세 조정에 쓸 대략의 시간(분)입니다. 기본값은 10입니다.
help-train-rate = 최대 학습률입니다.
help-train-shards = 한 세대를 나눌 조각 수입니다. 조각마다 작업자 하나가 대국하고 학습합니다.
train-minutes-alone = --minutes는 --components와 함께 미세 조정할 때만 씁니다. 그 밖의 학습에는 --games를 쓰세요.
train-from-first-format = { $file } 파일은 특징이 다른 첫 번째 형식의 신경망입니다. 봇은 계속 쓸 수 있지만, 학습은 원래 학습 폴더에서만 이어갈 수 있습니다.
train-other-tuning = { $folder } 폴더에는 수치나 옵션이 다른 { $set } 세트의 미세 조정이 있습니다. 이어서 하려면 --out만 지정하고, 새로 하려면 --out에 다른 폴더를 지정하세요.
train-starting = 학습을 시작합니다. 처음에는 1~2분쯤 컴파일한 뒤에 대국이 시작됩니다.
train-no-better = 새 신경망이 처음의 신경망을 확실히 이기지 못해 저장하지 않았습니다.
train-tuned = 미세 조정한 신경망이 검증 대국에서 이겼습니다. 쓰려면 NIPPON_NETWORK를 다음 경로로 지정하세요: { $network }

train-other-start = { $folder }에는 다른 신경망에서 시작한 학습이 있습니다. 이어서 하려면 --from을 빼고, 새로 하려면 다른 --out을 지정하세요.
