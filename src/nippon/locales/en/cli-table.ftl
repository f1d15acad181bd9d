# The position, its reference pages and its story, in the terminal.

board-round = Round
board-over = The game is over
board-last-turns = the last consolidations
board-turns-left =
    gold round: { $count } { $count ->
        [one] turn
       *[other] turns
    } left
board-takes-left =
    lasts at least { $count } more { $count ->
        [one] worker
       *[other] workers
    }
board-rows = waiting rows
board-bag = bag
board-map = Japan
board-map-key = (2) is a foreign value, P1:3 a player's tile
board-bonus = each tile gives { $gain }
board-free-spaces =
    { $count } train/ship { $count ->
        [one] space
       *[other] spaces
    }
board-influence = influence
board-supply = On offer
board-factories = factories
board-rewards = rewards
board-companies = Companies
foreign = foreign companies
foreign-short = foreign
points-short = { $count }pt

company-points = points
company-yen = yen
company-coal = coal
company-blueprints = blueprints
company-income = income
company-mine = mine
company-knowledge = knowledge
company-workers = workers
company-tiles = tiles
company-factories = factories
company-transport = trains/ships
company-contracts = exported
company-achievements = achievements
company-spares = { $count } spare

## Costs and gains; `signed` is the count with its sign

change-yen = { $signed } yen
change-coal = { $signed } coal
change-blueprints =
    { $signed } { $count ->
        [one] blueprint
       *[other] blueprints
    }
change-good = { $signed } { $name }
change-machines =
    { $signed } { $count ->
        [one] machine
       *[other] machines
    }
change-steps =
    { $signed } { $name } { $count ->
        [one] step
       *[other] steps
    }
change-influence = { $signed } influence { $name }
change-points =
    { $signed } { $count ->
        [one] point
       *[other] points
    }

waste-yen = { $count } yen left over will be thrown away.
waste-coal = { $count } coal left over will be thrown away.
waste-goods = { $count } { $name } will not fit in the factory.
waste-machines = { $count ->
        [one] A machine
       *[other] { $count } machines
    } will not fit in the { $name } factory.
waste-trains = { $count ->
        [one] A free train
       *[other] { $count } free trains
    } cannot be placed.
waste-ships = { $count ->
        [one] A free ship
       *[other] { $count } free ships
    } cannot be placed.
waste-steps =
    { $count } { $count ->
        [one] step is
       *[other] steps are
    } lost at the end of the { $name } track.
waste-wage =
    Wages unpaid for { $count } { $count ->
        [one] colour
       *[other] colours
    }: -{ $points } points.

## What a turn did

told-invest = Took a { $colour } worker and built { $things }.
told-produce = Took a { $colour } worker and produced { $things }.
told-market = Took a { $colour } worker and placed { $things }.
told-machinery =
    Took a { $colour } worker and bought { $count } { $count ->
        [one] machine
       *[other] machines
    }: { $things }.
told-knowledge =
    Took a { $colour } worker and climbed { $count } knowledge { $count ->
        [one] step
       *[other] steps
    }.
told-mine =
    Took a { $colour } worker and climbed { $count } mine { $count ->
        [one] step
       *[other] steps
    }.
told-trains =
    Took a { $colour } worker and built { $count ->
        [one] a train
       *[other] trains
    } in the { $things }.
told-ships =
    Took a { $colour } worker and built { $count ->
        [one] a ship
       *[other] ships
    } in the { $things }.
told-export =
    Took a { $colour } worker and fulfilled { $count ->
        [one] contract
       *[other] contracts
    } { $things }.
told-advance = Advanced on the { $track } track.
told-free-trains = Placed { $count ->
        [one] a free train
       *[other] free trains
    }: { $things }.
told-free-ships = Placed { $count ->
        [one] a free ship
       *[other] free ships
    }: { $things }.
told-consolidate = Consolidated.
told-consolidate-reward = Consolidated, and put a { $tile } tile on the { $achievement } achievement.
told-consolidate-aside = Consolidated, and took a { $tile } tile.
told-placement = a { $tile } on { $city } { $good }
told-spare = spare
told-tile-returned = { $seat }'s { $tile } on { $city } { $good } went back to its owner.
told-row-moved = Waiting row { $row } moved up to { $slot }.
told-drawn =
    { $count } { $count ->
        [one] worker was
       *[other] workers were
    } drawn from the bag.
told-round-ended = Round { $round } is over.

## Scores

scoring-title = Scoring { $number } of 3
scoring-region = region
scoring-place = place
scoring-who = company
scoring-influence = influence
scoring-points = points
scoring-ships = ships
scoring-total = total
result-title = Final score
result-win = the winner, with { $points } points!
result-shared = a shared win, with { $points } points each!

## Reference pages

page-factories = Factories
page-contracts = Contracts
page-contracts-key = "2+1" is two of one good and one of another.
page-achievements = Achievements
page-achievements-key = At the end each scores its units times its multiplier.
page-tracks = Tracks and market values
page-tiles = 1 / 2 / 3 goods buy a tile up to { $tiles }
page-next-scoring = The next scoring, as things stand
page-if-ended = If the game ended now
column-factory = factory
column-knowledge = knowledge
column-coal = coal
column-owner = owner
column-ability = ability
column-needs = goods
column-gain = gain
column-done = done by
factory-once = at once: { $gain }
factory-coal = runs on { $count } coal
unit-yen = per { $per } yen
unit-mine =
    per { $per ->
        [one] star
       *[other] { $per } stars
    }
unit-knowledge =
    per { $per ->
        [one] star
       *[other] { $per } stars
    }
unit-factories =
    per { $per ->
        [one] factory
       *[other] { $per } factories
    } of level 2 or 3
unit-machines =
    per { $per ->
        [one] factory
       *[other] { $per } factories
    } at +2
unit-trains =
    per { $per ->
        [one] train
       *[other] { $per } trains
    }
unit-ships =
    per { $per ->
        [one] ship
       *[other] { $per } ships
    }
unit-regions =
    per { $per ->
        [one] region
       *[other] { $per } regions
    } with a tile
unit-contracts =
    per { $per ->
        [one] contract
       *[other] { $per } contracts
    }
told-ability = { $factory } gives its gain { $when }.
