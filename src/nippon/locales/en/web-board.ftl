# What is printed on the table's boards, on the score sheet and on the list of keys.

board-level-knowledge = knowledge { $knowledge }
board-level-coal = { $coal } coal a run
board-level-tiles = tiles { $tiles }
board-rewards-note = each gives its bonus, then multiplies an achievement
board-reward-extra = Extra
board-yen = Yen
board-points = Points
board-coal = Coal
board-blueprints = Blueprints
board-final-score = The final score.
board-track-income = budget, in 1,000 yen
board-track-mine = coal in each budget
board-track-knowledge = for building factories
board-plants-note = a run: coal → goods
board-spares = Spares
board-contracts-note = goods needed, and pay
board-contract-number = No. { $number }
board-achievements-note = units × multiplier
board-city-full = Full
board-city-full-about = The city is full: a tile placed here must be higher than the city’s lowest, which goes home.
board-standing-over = The last scoring has been held. Its places:
board-standing-line = { $place }. { $name }: influence { $influence }

## The score sheet

board-by-scoring = scoring by scoring
board-last-scoring = Last scoring, as things stand

## Keys

board-keys = Keys
board-key-actions = Choose an action, counted from the top
board-key-consolidate = Consolidate
board-key-lit = Go to the next lit piece or button
board-key-pieces = Go to any piece
board-key-touch = Touch it
board-key-confirm = Confirm
board-key-back = Step back
board-key-cancel = Cancel
board-key-hint = Hint
board-key-rules = Rules
