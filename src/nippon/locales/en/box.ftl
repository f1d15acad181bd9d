# Refusals about saved component sets, the score calculator, and draws by hand.

server-no-set = There is no such component set. It may have been deleted.
server-not-your-set = Only the person who saved this set can change it. Save a copy instead.
server-set-changed = This set was changed in another tab. Save your version as a copy, or discard it.
server-too-many-sets = You have { $limit } component sets, the most that this server keeps. Export or delete some.
server-too-many-new-sets = You have made many games and sets in the last hour. Try again in a minute.
server-no-draw-to-correct = A draw can be corrected only until the next turn. Take back the turns after it first.

sheet-range = { $what }: must be from { $low } to { $high }.
sheet-of-seat = Player { $seat }, { $what }
sheet-scoring = The scoring
sheet-players = The number of players
sheet-space = A space in { $city }
sheet-owner = The owner of a tile in { $city }
sheet-tile = A tile in { $city }
sheet-two-tiles = { $city } has two tiles on one space.
sheet-points = points
sheet-perk = factory perk
sheet-reward = reward tile
server-tuning-no-trainer = This server has no trainer installed. Run “./run train” once to install it.
server-tuning-not-operator = Only the person who runs this server can tune the bots.
server-tuning-busy = The bots are being tuned for another set. Wait for that to end.
