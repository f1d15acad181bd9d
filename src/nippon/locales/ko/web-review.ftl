# Hints, and the ways to the replay, the review and drills.

deed-worker = { $colour } 일꾼으로
deed-invest = { $good } 공장({ $effect })
deed-placement = { $city } { $good } 칸에 { $tile } 타일
deed-shipment = { $number }번 계약서({ $goods })
deed-reward = { $achievement } 업적에 { $reward }

## Hints

hint = 힌트
hint-title = 이 장면에서 가장 좋은 수
hint-title-draft = 추천 수: 누르면 미리 둬 봅니다
hint-thinking = 좋은 수를 찾는 중…
hint-figures = 예상 { $points }점 · 격차 { $lead } · 승률 { $chance }
hint-figures-about = 게임이 끝났을 때 예상되는 내 점수, 상대와의 점수 차, 이길 확률입니다.

## Links

replay = 다시 보기
review-game = 복기하기
drills = 연습 문제

deed-invest-named = { $name }({ $effect })
