# The ways into the tutorial and the rules. Their own texts are in web-lazy-*.ftl.

learn-home = 게임 배우기
learn-home-about = 따라 하는 튜토리얼
learn-rules = 규칙
learn-rules-about = 검색, 요약표, 게임 준비
learn-read-rule = 규칙 { $rule } 보기
learn-tips = 초보자 팁 보기
