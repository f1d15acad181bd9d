## Misuse of a research environment

env-needs-extra = This needs the package "{ $module }" from the "research" extra. Run `pip install ".[research]"` in Nippon's folder.
env-not-whole = { $name } must be a whole number from { $low } to { $high }, not { $found }.
env-not-an-observation = An observation is { $size } floats, not { $found }.
env-no-layout = There is no layout { $found }. This release has: { $known }.
env-layout-cannot-show = Layout { $layout } cannot show these parts of the game: { $parts }.
env-seating = bots must be a list with one entry for each of the { $players } seats, and None for each seat that you play, not { $found }.
env-only-bots = Every seat has a bot, so none is left for you to play. Put None in one, or let bots play each other in `nippon arena`.
env-not-a-bot = A bot is a built-in bot's name or an object with a method choose(game), not { $found }.
env-reset-first = No game is under way. Call reset() first.
env-seed-count = Give one seed, or one for each of the { $games } games, not { $found }.
env-steps = Give one whole step number for each of the { $games } games, not { $found }.
env-refused = step { $step } in game { $game }: { $why }
env-observer-parameters = Nippon's observers take no parameters.

## The table as text

env-to-move = round { $round }, turn { $turn }: P{ $seat } to move
env-chance = round { $round }, turn { $turn }: chance to move, then P{ $seat }
env-winners = game over, won by
env-draft = this turn
env-rows = rows
env-bag = bag
env-rewards = rewards
env-tracks = tracks
env-workers = workers
env-tiles = tiles
env-factories = factories
env-factory = { $id } (goods { $goods }, +{ $machine })
env-spares = spare machines
env-contracts = fulfilled
env-trains = trains
env-ships = ships
env-achievements = achievements

## Their rows in `nippon bench`

bench-row-batch = Batched environment, steps
bench-row-pettingzoo = PettingZoo environment, steps
bench-row-connect-four = connect_four_v3 (the baseline)
