# A turn in the making, the log and the scores.

## What to do next

turn-bar = Your turn
prompt-turn = Take a worker, or consolidate
prompt-last = Your last turn: consolidate
prompt-action = Choose this worker’s action
prompt-worker = Choose a worker for this action
prompt-invest = Choose a factory to build
prompt-produce = Choose a factory to run
prompt-market = Choose a space in a city
prompt-tile = Choose the tile to place
prompt-bump = Choose the tile that goes home
prompt-machinery = Choose where a machine goes
prompt-climb = Choose how far to climb
prompt-transport = Choose a region to build in
prompt-export = Choose a contract to fulfil
prompt-pay = Choose the good to pay with
prompt-reward = Choose a reward tile
prompt-achievement = Put the tile on an achievement
prompt-more = Add another, or confirm
prompt-confirm = Confirm your turn
prompt-hint = Touch what is lit. Nothing counts until you confirm.
prompt-waiting = { $name } is thinking…
prompt-winners =
    { $names } { $count ->
        [one] wins
       *[other] share the win
    }
turn-back = Step back
turn-cancel = Cancel
turn-confirm = Confirm
turn-skip = Skip
turn-results = Results
turn-spend = Tile { $tile } for { $count } { $good }
turn-steps =
    { $count } { $count ->
        [one] step
       *[other] steps
    }
turn-spare = Keep spare
turn-not-now = Not now: { $prompt }.
turn-out-of-date = The game had moved on, so the table has caught up.

## Wasteful turns

warning-title = This turn wastes something
warning-yen = { $count } unspent yen will be thrown away.
warning-coal = { $count } unspent coal will be thrown away.
warning-goods =
    { $count } { $count ->
        [one] good
       *[other] goods
    } will be lost to a full factory.
warning-machines = { $count ->
        [one] A machine
       *[other] { $count } machines
    } will not fit in the factory.
warning-trains = { $count ->
        [one] A free train
       *[other] { $count } free trains
    } cannot be placed.
warning-ships = { $count ->
        [one] A free ship
       *[other] { $count } free ships
    } cannot be placed.
warning-wage =
    The wage of { $count } { $count ->
        [one] colour
       *[other] colours
    } will go unpaid, which costs points.
warning-steps =
    { $count } { $count ->
        [one] step
       *[other] steps
    } will be lost at the end of a track.
warning-off = Do not warn me again
warning-back = Think again
warning-confirm = Confirm anyway

## The log

log-title = Log
log-empty = Each turn will be told here.
log-new = Since your last turn
log-said = { $name } { $deeds }.
log-join = { $head }, then { $tail }
log-took = took a { $colour } worker ({ $action })
log-invest = built a { $good } factory ({ $effect })
log-produce = produced { $goods }
log-market = placed { $tiles }
log-placement = a { $tile } on { $good } in { $city }
log-bump = { $placement }, sending home the tile on { $good }
log-machinery =
    bought { $count ->
        [one] a machine
       *[other] { $count } machines
    } ({ $places })
log-spare = spare
log-climb =
    climbed { $count } { $count ->
        [one] step
       *[other] steps
    } on the { $track } track
log-trains =
    built { $count ->
        [one] a train
       *[other] trains
    } in the { $regions }
log-ships =
    built { $count ->
        [one] a ship
       *[other] ships
    } in the { $regions }
log-export =
    fulfilled { $count ->
        [one] contract
       *[other] contracts
    } { $contracts }
log-contract = { $number }
log-consolidate = consolidated
log-reward = consolidated and took { $reward }
log-reward-on = consolidated and put { $reward } on the { $achievement } achievement
log-advance = spent blueprints on a step of { $track }
log-free-trains = placed { $count ->
        [one] a free train
       *[other] { $count } free trains
    } in the { $regions }
log-free-ships = placed { $count ->
        [one] a free ship
       *[other] { $count } free ships
    } in the { $regions }
log-round-ended = Round { $round } ends

## Scores

scores-scoring = Scoring { $number } of { $count }
scores-continue = Continue
scores-influence = Influence
scores-points = Points
scores-gained = Points from this scoring
scores-now = If the game ended now
scores-now-about = With the last scoring, a last consolidation and the achievements counted in, as things stand.
scores-regions = The regions at the next scoring
scores-source = Points from
scores-total = Total
scores-table = Points for a place in a region
scores-table-short = Scoring
scores-after-round = After round { $round }
scores-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
scores-chart = Points over the game
scores-chart-so-far = Points so far
scores-chart-round = R{ $round }
scores-rematch = Rematch
scores-see-table = See the table

log-invest-named = built { $name } ({ $good }: { $effect })

prompt-free-trains = Place your free train: choose a region
prompt-free-ships = Place your free ship: choose a region
