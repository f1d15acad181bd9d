# A disk that cannot keep files.

disk-full = 디스크가 가득 찼습니다
disk-read-only = 디스크가 읽기 전용입니다
disk-failing = 디스크에서 입출력 오류가 났습니다

## For a visitor

server-disk-full = 서버의 디스크가 가득 차서 저장하지 못했습니다. 운영자가 공간을 비우면 게임을 이어 갈 수 있습니다.
server-disk-read-only = 서버의 디스크가 읽기 전용이어서 저장하지 못했습니다. 운영자가 쓸 수 있게 바꾸면 게임을 이어 갈 수 있습니다.
server-disk-failing = 서버의 디스크에 오류가 있습니다. 운영자에게 알려 주세요. "nippon backup"으로 게임을 저장할 수 있습니다.
server-disk-damaged = 서버의 데이터베이스 일부가 손상되었습니다. 운영자에게 알려 주세요. "nippon backup"으로 나머지를 저장할 수 있습니다.
