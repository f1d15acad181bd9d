# What is printed on the table's boards, on the score sheet and on the list of keys.

board-level-knowledge = 필요 지식 { $knowledge }
board-level-coal = 가동에 석탄 { $coal }
board-level-tiles = 타일 { $tiles }
board-rewards-note = 보너스를 받고, 업적의 배수로 씁니다
board-reward-extra = 추가
board-yen = 엔
board-points = 점수
board-coal = 석탄
board-blueprints = 설계도
board-final-score = 최종 점수입니다.
board-track-income = 합병 때 받는 엔(×1,000)
board-track-mine = 합병 때 받는 석탄
board-track-knowledge = 공장을 지을 때 필요
board-plants-note = 가동: 석탄 → 상품
board-spares = 예비 기계
board-contracts-note = 필요한 상품과 보상
board-contract-number = { $number }번
board-achievements-note = 단위 × 배수
board-city-full = 가득
board-city-full-about = 도시가 가득 찼습니다. 여기에는 이 도시의 가장 낮은 타일보다 높은 타일만 놓을 수 있고, 그 낮은 타일은 주인에게 돌아갑니다.
board-standing-over = 마지막 점수 계산이 끝났습니다. 최종 순위:
board-standing-line = { $place }위 { $name }: 영향력 { $influence }

## The score sheet

board-by-scoring = 점수 계산 순서대로
board-last-scoring = 지금 순위로 본 마지막 점수 계산

## Keys

board-keys = 단축키
board-key-actions = 액션 선택(위에서부터 순서대로)
board-key-consolidate = 합병
board-key-lit = 다음 빛나는 곳이나 버튼으로 이동
board-key-pieces = 모든 구성물 사이를 이동
board-key-touch = 선택
board-key-confirm = 확정
board-key-back = 한 단계 뒤로
board-key-cancel = 취소
board-key-hint = 힌트
board-key-rules = 규칙
