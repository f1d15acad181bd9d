# The ways into the tutorial and the rules. Their own texts are in web-lazy-*.ftl.

learn-home = Learn to play
learn-home-about = Ten short chapters
learn-rules = Rules
learn-rules-about = Search, aid and set-up
learn-read-rule = Read rule { $rule }
learn-tips = Tips for a newcomer
