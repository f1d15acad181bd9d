# The launcher reads this file without Fluent: one line a message, and plain variables only.

run-waiting = 다른 창에서 니폰을 준비하고 있습니다. 끝날 때까지 기다립니다...
run-creating = 니폰 전용 Python 환경을 만듭니다: { $folder }
run-installing = 필요한 패키지를 설치합니다. 몇 분 걸릴 수 있으며, 처음 한 번만 합니다...
run-finding-versions = 검증된 버전 가운데 이 시스템용 빌드가 없는 것이 있습니다. 어느 것인지 찾고 있습니다...
run-unpinned = 다음 패키지는 다른 버전으로 설치합니다: { $pins }. 나머지는 검증된 버전 그대로입니다.
run-other-python = 필요한 패키지에 Python { $python }용 빌드가 없어 이 컴퓨터에 있는 Python { $other } 버전을 사용합니다.
run-get-python = 위에 나온 패키지는 이 시스템({ $platform })의 Python { $python }용 빌드가 없습니다. https://www.python.org/downloads/ 에서 Python { $other } 버전을 설치한 뒤(Windows는 64비트 설치 파일) 다시 실행해 주세요. 지금 있는 Python은 그대로 두어도 됩니다.
run-change-python = 위에 나온 패키지는 이 시스템({ $platform })의 Python { $python }용 빌드가 없고, Python { $other }용 빌드는 있습니다. .venv 폴더를 지운 뒤 Python { $other } 버전으로 `run` 파일을 실행해 주세요. 그 폴더에는 게임이 저장되지 않습니다.
run-no-wheels = 위에 나온 패키지는 이 시스템({ $platform })용 빌드가 없습니다. Python { $python } 말고 다른 버전에서도 마찬가지입니다.
run-install-failed = 설치하지 못했습니다. 원인은 위에 나와 있습니다. 인터넷 연결과 디스크 여유 공간을 확인한 뒤 다시 실행하면 멈춘 곳부터 이어집니다.
run-no-venv = 이 Python으로는 환경을 만들 수 없습니다. Debian이나 Ubuntu라면 `sudo apt install python3-venv` 명령을 실행한 뒤 다시 시작해 주세요.
run-cannot-write = 이 폴더에서는 니폰을 준비할 수 없습니다: { $folder } ({ $cause }). 문서 폴더처럼 쓸 수 있는 곳으로 옮긴 뒤 다시 실행해 주세요.
run-building = 브라우저용 화면을 만듭니다...
run-build-failed = 브라우저용 화면을 만들지 못했습니다. 원인은 위에 나와 있습니다. 터미널에서는 `./run play`(Windows는 `run.cmd play`) 명령으로 플레이할 수 있습니다.
run-old-page = 브라우저용 화면을 새로 만들지 못해 이전 화면을 사용합니다.
run-interrupted = 중단했습니다. 다시 실행하면 준비를 이어서 합니다.
