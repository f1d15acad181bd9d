# The game's words, as they stand inside a sentence.

good-silk = silk
good-paper = paper
good-bento = bento
good-lens = lens
good-clock = clock
good-bulb = bulb

colour-black = black
colour-blue = blue
colour-grey = grey
colour-red = red
colour-white = white
colour-yellow = yellow

action-invest = invest
action-produce = produce
action-market = market
action-machinery = machinery
action-knowledge = knowledge
action-mine = mine
action-trains = trains
action-ships = ships
action-export = export
action-consolidate = consolidate
action-advance = advance
action-free = free

track-income = income
track-mine = mine
track-knowledge = knowledge

region-north = North
region-east = East
region-west = West
region-south = South

city-sapporo = Sapporo
city-sendai = Sendai
city-tokyo = Tokyo
city-yokohama = Yokohama
city-kyoto = Kyoto
city-osaka = Osaka
city-hiroshima = Hiroshima
city-nagasaki = Nagasaki

achievement-yen = yen
achievement-mine = mine
achievement-knowledge = knowledge
achievement-factories = factories
achievement-machines = machines
achievement-trains = trains
achievement-ships = ships
achievement-regions = regions
achievement-contracts = contracts

bonus-blueprints = blueprints
bonus-coal = coal
bonus-yen = yen
bonus-extra = extra

## Where points come from

source-start = start
source-regions = regions
source-ships = ships
source-market = market
source-contracts = contracts
source-factories = factories
source-rewards = rewards
source-wages = unpaid wages
source-achievements = achievements
source-adjustments = adjustments

## Where a component table's numbers come from

origin-rules = from the rules
origin-likely = likely, not confirmed
origin-stand-in = stand-in
origin-box = from a real box

## Amounts, by the names of a gain's parts

amount-yen = { $count } yen
amount-coal = { $count } coal
amount-blueprints =
    { $count } { $count ->
        [one] blueprint
       *[other] blueprints
    }
amount-points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
amount-income =
    { $count } income { $count ->
        [one] step
       *[other] steps
    }
amount-mine =
    { $count } mine { $count ->
        [one] step
       *[other] steps
    }
amount-knowledge =
    { $count } knowledge { $count ->
        [one] step
       *[other] steps
    }
amount-machines =
    { $count } { $count ->
        [one] machine
       *[other] machines
    }
amount-goods =
    { $count } { $count ->
        [one] good
       *[other] goods
    }

## A factory's perks

perk-budget-yen = +{ $count } yen at each consolidation
perk-budget-coal = +{ $count } coal at each consolidation
perk-free-colours =
    wages for { $count } { $count ->
        [one] colour
       *[other] colours
    } fewer
perk-reward-level = take reward tiles up to { $count } higher
perk-machine-discount = machines cost { $count } yen less
perk-transport-discount = trains and ships cost { $count } yen less
perk-export-yen = +{ $count } yen for each new contract
perk-export-points =
    +{ $count } { $count ->
        [one] point
       *[other] points
    } for each new contract
perk-keep-yen = keep up to { $count } yen when consolidating
perk-keep-coal = keep up to { $count } coal when consolidating
perk-market-points =
    +{ $count } { $count ->
        [one] point
       *[other] points
    } for each tile placed
perk-tile-strength = tiles count +{ $count } against a rival's
perk-train-influence = +{ $count } influence for each train
perk-ship-points =
    +{ $count } { $count ->
        [one] point
       *[other] points
    } when a ship scores

## Lists

list-none = none
list-one = { $item }
list-comma = { $head }, { $tail }
list-and = { $head } and { $tail }
list-or = { $head } or { $tail }

## Abilities: a gain, and the event that gives it

amount-trains =
    { $count } free { $count ->
        [one] train
       *[other] trains
    }
amount-ships =
    { $count } free { $count ->
        [one] ship
       *[other] ships
    }
ability = { $gain } { $when }
ability-used = { $factory } gave { $gain }
trigger-invest = each time you invest again
trigger-produce = at each produce action
trigger-market = at each market action
trigger-machinery = at each machinery action
trigger-knowledge = at each knowledge action
trigger-mine = at each mine action
trigger-trains = at each trains action
trigger-ships = at each ships action
trigger-export = at each export action
trigger-consolidate = after each consolidation
trigger-contract = for each contract
trigger-tile = for each tile placed
trigger-run = each time it runs
trigger-machine = for each machine put on it
