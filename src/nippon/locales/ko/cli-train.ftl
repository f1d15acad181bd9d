help-train = 자가 대국으로 봇의 가치 신경망을 학습합니다.
help-train-out = 체크포인트, 최고 신경망, 그래프를 저장할 폴더입니다. 진행 중인 학습이 있으면 이어서 합니다.
help-train-games = 학습에 쓸 게임 수입니다. 기본값은 내장 신경망과 같습니다.
help-train-seed = 시드와 게임 수가 같으면 학습 결과도 같습니다.
train-needs-extra = 학습에는 PyTorch와 Matplotlib이 필요합니다. 프로젝트 폴더에서 실행하세요: pip install ".[train]"
train-bad-checkpoint = { $file } 파일은 이 버전이 읽을 수 있는 학습 체크포인트가 아닙니다. --out에 다른 폴더를 지정하세요.
train-other-plan = { $folder } 폴더에는 --games { $games } --seed { $seed } 학습이 있습니다. 이어서 하려면 두 옵션을 빼고, 새로 하려면 --out에 다른 폴더를 지정하세요.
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
