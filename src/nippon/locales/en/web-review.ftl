# Hints, and the ways to the replay, the review and drills.

deed-worker = With a { $colour } worker:
deed-invest = { $good } ({ $effect })
deed-placement = a { $tile } on { $good } in { $city }
deed-shipment = contract { $number } ({ $goods })
deed-reward = { $reward }, on { $achievement }

## Hints

hint = Hint
hint-title = The best turns from here
hint-title-draft = Choose one to make it your draft
hint-thinking = Looking for the best turns…
hint-figures = { $points } points · lead { $lead } · wins { $chance }
hint-figures-about = Expected at the end of the game: your points, your lead over the rivals, and your chance of winning.

## Links

replay = Replay
review-game = Review the game
drills = Drills

deed-invest-named = { $name } ({ $effect })
