# For owners of the game: the component editor, the score calculator, and a real table.

box-way-editor = Component editor
box-way-editor-about = Replace the stand-ins with what is printed in your box
box-way-calculator-about = The three scorings and the end, with no game to set up
box-way-real = Record a real game
box-way-real-about = Enter a real table’s tiles, draws and turns, then review it

## Sets

box-sets = Component sets
box-sets-about = A set holds every number that is printed on a board or a tile. A game keeps the set that it began with.
box-import = Import
box-export = Export as TOML
box-export-short = Export
box-play = Play
box-calculator = Calculator
box-count-stand-in =
    { $count } { $count ->
        [one] table
       *[other] tables
    } of stand-ins
box-count-likely = { $count } not confirmed
box-count-box = { $count } from a real box
box-delete-title = Delete this set?
box-delete-about = “{ $name }” will be gone unless you have exported it. Games that use it are not affected.
box-phone = To a phone
box-phone-title = The calculator on a phone
box-phone-about = This link opens the score calculator with this set. Whoever has it can read the set, but not change it.

## The editor

box-name = Name of the set
box-first-name = My set
box-tables = Tables of the set
box-wrong = Has a wrong value
box-changed = differs from the standard set
box-from-box = These numbers match my box
box-reset = Standard numbers
box-reset-title = Go back to the standard numbers?
box-reset-about = What you entered under “{ $name }” is replaced. The other tables stay as they are.
box-untouched = Nothing changed yet
box-unsaved = Not saved yet
box-saved = Saved
box-faults =
    { $count } wrong { $count ->
        [one] value
       *[other] values
    }
box-save-copy = Save a copy
box-discard = Discard
box-discard-title = Discard your changes?
box-discard-about = Every table goes back to how it was last saved.
box-add = Add: { $what }
box-remove = Remove: { $what }
box-add-part = Add an effect

box-table-tracks = Tracks
box-table-tracks-about = The value on each step of a player’s board, from the step where the marker starts. Touch a star to put it on a step or take it off.
box-table-contracts = Contracts
box-table-contracts-about = Each player has all of these. A crate asks for that many of one good, and each crate for a different good.
box-table-factories = Factories
box-table-factories-about = What each factory gives once, when it is built, and its lasting perk.
box-table-city-tiles = City tiles
box-table-city-tiles-about = The four goods on each tile, clockwise. It does not matter which comes first: tiles are turned at random.
box-table-regions = Region bonuses
box-table-regions-about = What a player takes for each influence tile that they place in the region.
box-table-achievements = Achievements
box-table-achievements-about = How much makes one unit, and whether the board prints a ×1 that scores without a reward tile.
box-table-scoring = Scoring
box-table-scoring-about = The points for the first three places in a region.
box-table-transport = Trains and ships
box-table-transport-about = What they are worth, and how many fit in a region.
box-table-levels = Factory levels
box-table-levels-about = What a factory of each level needs, and the influence tiles that its goods buy.
box-table-influence = Influence tiles
box-table-influence-about = The tiles that each player starts with.
box-table-foreign = Foreign values
box-table-foreign-about = The foreign companies’ influence on the four spaces of a city, clockwise.
box-table-rewards = Reward tiles
box-table-rewards-about = The three bonuses, and how many tiles there are.
box-table-prices = Prices
box-table-prices-about = What actions and workers cost.
box-table-slots = Action slots
box-table-slots-about = Which actions share a slot. Every slot needs at least one.
box-table-start = Set-up
box-table-start-about = What each player starts with.

box-track = { $track } track
box-step = { $track }, step { $step }
box-first-step = start
box-last-step = the last step
box-star = Star: { $place }
box-steps =
    { $count } { $count ->
        [one] step
       *[other] steps
    }
box-contract = contract
box-need = Goods in crate { $number }
box-kind = crate
box-kinds =
    { $count } { $count ->
        [one] crate
       *[other] crates
    }
box-gain = Gain
box-when-built = Once, when built
box-lasting = Lasting
box-gain-yen = Yen
box-gain-coal = Coal
box-gain-blueprints = Blueprints
box-gain-points = Points
box-gain-income = Income steps
box-gain-mine = Mine steps
box-gain-knowledge = Knowledge steps
box-gain-machines = Machines on it
box-gain-goods = Goods on it
box-perk-budget-yen = More yen on consolidating
box-perk-budget-coal = More coal on consolidating
box-perk-free-colours = Colours free of wages
box-perk-reward-level = Higher reward tiles
box-perk-machine-discount = Off each machine
box-perk-transport-discount = Off each train and ship
box-perk-export-yen = Yen for each contract
box-perk-export-points = Points for each contract
box-perk-keep-yen = Yen kept when consolidating
box-perk-keep-coal = Coal kept when consolidating
box-perk-market-points = Points for each tile placed
box-perk-tile-strength = Strength against a rival’s tile
box-perk-train-influence = More influence for each train
box-perk-ship-points = More points for each ship
box-perk-coal = Runs on this much coal
box-city-tile = city tile
box-city-tile-number = Tile { $number }
box-space = Space { $number }
box-every-city = Every city
box-per = For one unit: { $what }
box-printed = A ×1 is printed
box-counted-yen = yen in hand
box-counted-mine = mine stars
box-counted-knowledge = knowledge stars
box-counted-factories = level 2 or 3 factories
box-counted-machines = factories with +2
box-counted-trains = trains built
box-counted-ships = ships built
box-counted-regions = regions with a tile
box-counted-contracts = contracts fulfilled
box-factory = Factory
box-machine = Machine
box-train = Train
box-ship = Ship
box-train-influence = Influence for each
box-ship-points = Points for each
box-income-at = Which trains, or ships, give an income step
box-income-at-number = Number { $number } gives an income step
box-spaces = Spaces in a region
box-level-knowledge = Knowledge needed
box-level-coal = Coal to run
box-level-tile =
    Highest tile for { $count } { $count ->
        [one] good
       *[other] goods
    }
box-storage = Storage
box-storage-goods = Goods that a factory holds
box-hand = One player’s tiles
box-tile = the last tile
box-tile-number = Value of tile { $number }
box-tiles =
    { $count } { $count ->
        [one] tile
       *[other] tiles
    }
box-reward = The { $bonus } tile
box-reward-supply = Supply
box-copies = Of each bonus at each multiplier
box-extra = Extra ×2 tiles with no bonus
box-price = Price
box-climb = Knowledge and mine
box-wages = Wages
box-wage = For each colour
box-unpaid-wage = Points lost for each unpaid
box-advance = Advance
box-advance-price = Blueprints for one step
box-start-supplies = Supplies
box-start-points = Points
box-seat = Seat { $seat }

## The score calculator

calc-scoring = Scoring { $number }
calc-stage =
    { $number ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
calc-end = End
calc-about = Touch each space that has a tile, then add trains and ships. The board is kept for the next scoring.
calc-end-about = After the third scoring and everybody’s last consolidation, enter what each achievement counts and the reward tile on it.
calc-players = { $count } players and their perks
calc-players-title = Players
calc-train-perk = Extra influence
calc-ship-perk = Extra points
calc-perks-about = If a player’s factory makes each train or ship worth more, enter how much more.
calc-done = Done
calc-clear = Clear
calc-clear-title = Clear the sheet?
calc-clear-about = Tiles, trains, ships, points and achievements go. The names stay.
calc-uses-scoring = Points for places: { $points }
calc-uses-transport = Train influence { $train }, ship points { $ship }
calc-uses-foreign = Foreign values: { $values }
calc-uses-achievements = Units and printed ×1s
calc-own-numbers = Use the numbers in my box instead
calc-space = { $city }, space { $value }
calc-no-tile = No tile
calc-more = { $label }, one more
calc-less = { $label }, one fewer
calc-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
calc-tied =
    { $place ->
        [1] tied 1st
        [2] tied 2nd
        [3] tied 3rd
       *[other] tied { $place }th
    }
calc-lost = lost
calc-track = Points track
calc-before = Before
calc-after = After
calc-final-points = Points on the track now
calc-final-points-about = After the last consolidation, before achievements
calc-per = ÷ { $per } = { $units }
calc-achievement = Achievement
calc-tile-and-points = Reward tile · Points
calc-reward = { $name }: reward tile on { $achievement }
calc-total = Total
calc-winner = wins
calc-unreadable = The red field needs a whole number.
calc-no-answer = The sums could not be made just now. What you entered is kept.
calc-retry = Try again

## A real table

real-back = Back
real-cities = City tiles
real-cities-about = Set up your real board as usual, then touch a city and enter its goods.
real-cities-left =
    { $count } { $count ->
        [one] city
       *[other] cities
    } to go
real-good = { $city }: which good is on the space marked { $value }?
real-erase = Erase
real-fitting = Or choose one of the set’s tiles
real-removed = Reward tiles left in the box
real-removed-about =
    Cross out the { $count ->
        [one] tile
       *[other] { $count } tiles
    } of each multiplier that you took out of the game.
real-removals-left = Still to cross out: { $tiles }
real-slot = Slot { $number }
real-row = Waiting row { $number }
real-draw =
    Draw { $count } { $count ->
        [one] worker
       *[other] workers
    }
real-draw-about = Draw from your real bag, and touch each colour below. Touch an entered worker to take it out.
real-colour = { $colour }, { $count } in the bag
real-draw-due = Enter the workers drawn from the bag
real-enter = Enter the draw
real-correct = Correct the draw

## Abilities, names, the summary, tuning and corrections

box-gain-trains = Free trains
box-gain-ships = Free ships
box-add-ability = Add an ability
box-add-chosen = Add
box-name-and-note = Name and note
box-name-of = { $piece }: name and note
box-note = Note
box-name-en = English name
box-name-ko = Korean name
box-other-cities = The other cities
box-each-city = values for each city
box-done = { $done } of { $count } checked
box-later = Check later
box-matches = Matches my box
box-summary = Differences
box-summary-about = How your set differs from the standard one. Save it to play with it: it becomes your default set.
box-unchecked = Not yet checked against your box: { $tables }.
box-no-differences = Every number is the same as in the standard set.
box-tuning = Tune the bots for this set
box-tuning-about = The bots already play any set. About { $minutes } minutes of training on this one may make them a little stronger. The result is kept only if it beats them.
box-tuning-start = Start tuning
box-tuning-running = Training. You can leave this page.
box-tuning-kept = The tuned network won its match. New games with this set use it.
box-tuning-no-better = The tuned network was not clearly better, so the usual one stays.
box-tuning-failed = Training failed. The server’s log has the cause.
box-tuning-network = This set has its own network: { $network }.
calc-uses-foreign-cities = Foreign values: each city’s own
calc-carried = Grey numbers are carried over from the scoring before. If a marker has moved since, type where it stands now.
calc-before-about = Type where each marker stands, and the result is carried to the next scoring.
calc-checked = All nine achievements are entered
calc-missing = Still needed to name the winner: { $facts }.
calc-missing-points = the points on the track now
calc-missing-yen = the yen in hand
calc-missing-achievements = the tick above
calc-sum = { $track } on the track + { $achievements } from achievements
calc-unfinished = so far
real-corrections = Correct
real-corrections-about = Touch what was entered wrongly, and enter it again on the table. The later turns are kept.
real-a-draw = Workers drawn from the bag
real-first-draw = The first workers from the bag
real-adjust = Adjust
real-adjust-about = For what happened at the table that no turn can express, such as a house rule or a miscount. It is marked in the log and the review.
real-adjust-who = Player
real-adjust-how = Give or take
real-adjust-give = + Give
real-adjust-take = − Take
real-adjust-goods = Goods: { $place }
real-adjust-machines = Machines: { $place }
real-adjust-do = Record it
real-mend-again = Enter this again as it really was:
real-mend-illegal = This is no longer legal. Enter it again, or adjust first:
real-mend-draw = A draw is now due here. Enter it to go on.
real-mend-waiting = Turns waiting: { $count }.
real-mend-keep = It was right
real-mend-skip = Delete this line
real-mend-discard = Delete the rest
real-mend-discard-title = Delete the waiting turns?
real-mend-discard-about = The game goes on from the position on the table, and the later turns are gone for good.
real-mend-cancel = Cancel the correction
box-key-actions = actions
box-key-bonus = bonus
box-key-values = values
box-key-cities = city
box-key-points = points
box-key-income-at = income steps at
box-key-train-influence = train influence
box-key-ship-points = ship points
box-key-spaces = spaces
box-key-goods = goods
box-key-coal = coal
box-key-influence = influence tiles
box-key-storage = storage
box-key-copies = copies
box-key-extra = extra tiles
box-key-mine-stars = mine stars
box-key-knowledge-stars = knowledge stars
box-key-per = for one unit
box-key-printed = printed multiplier
box-key-tiles = tiles
box-key-factory = factory
box-key-machine = machine
box-key-train = train
box-key-ship = ship
box-key-steps = steps
box-key-advance = advance
box-key-wage = wage
box-key-unpaid-wage = unpaid wage

real-remove-adjustment-title = Delete this adjustment?
real-remove-adjustment-about = { $name }

box-remove-piece-title = Remove this piece?
box-remove-piece-about = { $name } goes from the set, with all that you entered for it.
box-removed = removed
box-own-names = Names
