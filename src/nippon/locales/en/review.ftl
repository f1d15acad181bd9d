# Why a turn is good or bad, and what reviews are refused with.

grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
review-rough = This set has numbers far from any that the bots trained on, so these figures are rough.

server-no-drill = There is no such drill.
server-too-many-reviews = { $limit } reviews of yours are running. Let one of them finish first.
server-game-over = The game is over here, so there is no turn to find.
server-turn-unfinished = This turn is not finished yet.

## The regions. These are completed by `reason-plain` or `reason-timed`.

reason-plain = { $deed }.
reason-timed = { $deed }, { $when }.
reason-when-now = just as the regions are scored
reason-when-turns =
    { $count ->
        [one] one turn
       *[other] { $count } turns
    } before the scoring
reason-when-soon =
    with the scoring as little as { $count ->
        [one] one turn
       *[other] { $count } turns
    } away
reason-takes-place =
    Takes { $place ->
        [1] first
        [2] second
       *[3] third
    } place in the { $region } (+{ $count })
reason-shares-place =
    Ties for { $place ->
        [1] first
        [2] second
       *[3] third
    } place in the { $region } (+{ $count })
reason-ship-points = Makes ships worth { $count } more in the { $region }
reason-holds = Widens the lead in the { $region } to { $count } influence
reason-influence = Builds up to { $count } influence in the { $region }
reason-pushes =
    Costs { $name } { $count } { $count ->
        [one] point
       *[other] points
    } in the { $region }
reason-scores-now = Brings the scoring now, while it pays { $count } against at most { $rival } for a rival.

## The actions

reason-factory = Opens up { $good }: { $empty } of its { $count } city spaces are still empty.
reason-perk = Lasts all game: { $perk }.
reason-stocked = The factory starts with { $count } in stock.
reason-goods =
    Makes { $count } { $count ->
        [one] good
       *[other] goods
    }, for a stock of { $stock }.
reason-goods-for-export =
    Makes { $count } { $count ->
        [one] good
       *[other] goods
    }, enough to export next turn.
reason-goods-for-market =
    Makes { $count } { $count ->
        [one] good
       *[other] goods
    }, enough for the market next turn.
reason-tiles =
    Puts { $count ->
        [one] a tile
       *[other] { $count } tiles
    } on the map.
reason-bonus = The region’s bonus brings { $amount }.
reason-output = Running every factory now makes { $after } goods, up from { $before }.
reason-spare =
    Keeps { $count ->
        [one] a machine
       *[other] { $count } machines
    } ready for the next factory.
reason-knowledge-level = Knowledge { $value } builds level { $level } factories without blueprints.
reason-knowledge = Raises knowledge to { $value }.
reason-knowledge-steps =
    Comes { $count ->
        [one] a step
       *[other] { $count } steps
    } nearer to more knowledge.
reason-mine = Each consolidation will bring { $coal } coal.
reason-mine-for = Each consolidation will bring { $coal } coal; running every factory takes { $burnt }.
reason-trains =
    Makes it { $count ->
        [one] one train
       *[other] { $count } trains
    } in all.
reason-ships =
    Makes it { $count ->
        [one] one ship
       *[other] { $count } ships
    } in all.
reason-contracts =
    Makes it { $count ->
        [one] one contract
       *[other] { $count } contracts
    } fulfilled.
reason-export-yen = Brings { $yen } yen to spend before consolidating.
reason-reward = ×{ $multiplier } on { $achievement } is already worth { $count } points.
reason-reward-early = ×{ $multiplier } on { $achievement } is worth nothing yet, but can grow.
reason-reward-final = ×{ $multiplier } on { $achievement } scores { $count } points.
reason-last-tile = Takes the last ×{ $multiplier } tile.
reason-budget = Goes from { $before } yen to { $after }, with { $coal } coal.
reason-final = Finishes on { $count } points.
reason-points =
    Scores { $count } { $count ->
        [one] point
       *[other] points
    } at once.
reason-income = Raises income to { $yen } yen.
reason-achievement =
    Adds { $count } { $count ->
        [one] point
       *[other] points
    } to the { $achievement } achievement.
reason-same-colour = Another { $colour } worker adds nothing to the wages.
reason-more-of-colour = The slots still hold { $count } { $colour } against { $few } { $other }, so more turns can share one wage.
reason-other-colour = The difference is the worker: it takes { $colour }, and leaves { $other } for later.
reason-reach = This worker brings a ×{ $multiplier } tile within reach.

## What a turn gives away

reason-unpaid = Unpaid wages cost { $count } points.
reason-wasted-yen = Throws away { $count } unspent yen.
reason-wasted-coal = Throws away { $count } unspent coal.
reason-wasted-goods =
    Loses { $count ->
        [one] a good
       *[other] { $count } goods
    } to a full factory.
reason-wasted-steps =
    Loses { $count ->
        [one] a step
       *[other] { $count } steps
    } at the end of a track.
reason-new-colour = A worker of a new colour means one more wage.
reason-early-scoring = Brings the scoring forward.
review-network = Judged by the network { $network }.
