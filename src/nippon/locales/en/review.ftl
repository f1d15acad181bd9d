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

## Why a turn is worse: what differs at the ends of two lines

why-when =
    { $when ->
        [last] at the last scoring
        [held] at the scoring
       *[soon] if it were scored at the end of this line
    }
why-place =
    { $place ->
        [1] first
        [2] second
        [3] third
       *[other] a higher
    }
why-none = No single cause stands out: the loss is spread over many small things.
why-region = The { $region } pays you { $played } { why-when }. With the better turn it pays { $best }.
why-region-taken = { $rival } holds { why-place } place in the { $region } { why-when }, and you score { $played } there instead of { $best }.
why-space-taken = This leaves the { $good } space in { $city } to { $rival }, who holds { why-place } place in the { $region } { why-when }. You score { $played } there instead of { $best }.
why-region-rival = { $rival } scores { $played } in the { $region } { why-when }. The better turn holds them to { $best }.
why-achievement-units = Your { $achievement } achievement ends up worth { $played }. After the better turn it is worth { $best }.
why-achievement-tile = The better line puts a ×{ $tile } on { $achievement }, where your count is { $units }. That is worth { $best }, against { $played } here.
why-achievement-elsewhere = The reward tile adds only { $gained } on { $other_achievement }. A ×{ $tile } on { $achievement }, where your count is { $units }, makes that worth { $best } instead of { $played }.
why-contracts = Contracts go unfulfilled, with their rewards: you have { $played } at the end of this line, and { $best } after the better one.
why-contract-points = Your points from contracts are { $points } lower than in the better line.
why-source = Your points from { $source } come to { $played }, against { $best } after the better turn.
why-unpaid = Wages go unpaid, which lowers your points by { $points }.
why-wages = By your next consolidation you pay wages for more colours: { $played }, against { $best } in the better line. That is { $yen } yen less to spend.
why-wasted-yen = Along this line, consolidating throws away { $played } yen in all. The better line loses { $best }.
why-wasted-coal = Along this line, consolidating throws away { $played } coal in all. The better line loses { $best }.
why-wasted-goods = Goods are lost to full factories: { $played }, against { $best } in the better line.
why-wasted-steps = Steps are lost at the end of a track: { $played }, against { $best } in the better line.
why-actions = Consolidating costs a turn. In the same time you take { $played } actions instead of { $best }.
why-idle = In the turns that follow, your { $good } factory never runs. Goods made in all: { $played }, against { $best } in the better line.
why-goods = Over the next turns you make fewer goods to sell or export: { $played }, against { $best } in the better line.
why-machines = A few turns later, you have fewer machines, { $played } against { $best } in the better line, so later runs make less.
why-factory-taken = { $rival } now builds { $factory }, which is yours in the better line.
why-factory = You go without { $factory }, which the better line has built by then. Its goods buy influence tiles up to { $highest }.
why-factory-other = The better line builds { $factory } instead.
why-with-ability = { $reason } Its ability: { $ability }.
why-income = A few turns later, your income is { $played } yen, where the better line has reached { $best }. That counts in every budget to come.
why-mine = A few turns later, your mine gives { $played } coal, where the better line has reached { $best }. So fewer factories can run.
why-knowledge = A few turns later, your knowledge is { $played }, where the better line has reached { $best }. So better factories need more blueprints.

reason-wasted-machines = Free machines find no room in the factory: { $count } lost.
reason-wasted-trains = Free trains cannot be placed: { $count } lost.
reason-wasted-ships = Free ships cannot be placed: { $count } lost.
factory = { $good } factory { $number }
