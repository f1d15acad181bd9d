## Workers

lab-folder-in-use = 다른 실행이 { $folder } 폴더를 쓰고 있습니다. 끝날 때까지 기다리거나 --out으로 다른 폴더를 지정해 주세요.
lab-needs-extra = 추가 패키지 묶음 "{ $extra }" 설치가 필요합니다. `./run` 명령은 알아서 설치하며, 직접 설치하려면 니폰 폴더에서 `pip install ".[{ $extra }]"` 명령을 실행하세요.
lab-no-cluster = Dask 스케줄러({ $address })에 연결할 수 없습니다: { $cause }
lab-workers-died = 작업 프로세스가 { $times }번 종료되어 작업({ $job })을 중단했습니다. 메모리가 부족할 수 있습니다.

## Bots from outside

bot-fault-late = { $seconds }초 안에 답하지 않았습니다
bot-fault-illegal = 둘 수 없는 차례입니다("{ $answer }"). { $rule }: { $why }
bot-fault-unreadable = 답은 { "{" }"turn": "consolidate"{ "}" } 형식의 한 줄이어야 합니다. 받은 답: { $answer }
bot-fault-flood = 프로그램이 { $size }바이트가 넘는 줄을 쓰거나 묻지 않은 줄을 { $lines }줄 넘게 써서 종료했습니다
bot-fault-dead = 프로그램이 실행 중이 아닙니다: { $cause }
bot-fault-raised = 정책 함수에서 오류가 났습니다: { $error }
bot-fault-dropped = 프로그램이 계속 실패해 이번 게임에서는 더 묻지 않습니다
bot-program-ended = 답하지 않고 끝났습니다
