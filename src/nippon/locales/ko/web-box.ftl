# The ways to the owners' pages. Their own texts are in web-lazy-box.ftl.

box-title = 내 게임 상자
box-home-about = 실물 숫자 입력과 게임 기록
box-home-calculator = 실물 게임의 점수를 바로 계산
box-way-calculator = 점수 계산기
box-set = 구성물 세트
box-my-sets = 세트 편집
box-standard = 기본({ $id }, 임시값 포함)
box-standard-earlier = 이전({ $id }, 임시값 포함)
real-next = 다음: 보드 입력
