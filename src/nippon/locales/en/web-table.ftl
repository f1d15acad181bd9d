# The table: its pieces, and what each says of itself.

## The bar

table-round = Round { $round } of { $rounds }
table-round-name = Round { $round }
table-round-about = It ends when the waiting rows run out and the bag refills them.
table-round-gold = A gold round: exactly one turn for each player.
table-round-scoring = The regions are scored after it: { $points } points for the first three places.
table-draw-due = Workers are to be drawn
table-takes-left =
    { $count ->
        [0] This turn ends the round
       *[other] { $count }+ turns left in this round
    }
table-takes-about = The players, all together, must take at least this many more workers before the round can end.
table-turns-left =
    { $count } { $count ->
        [one] turn
       *[other] turns
    } left in this round
table-last-consolidations = Last consolidations
table-over = Game over
table-undo = Take back
table-scores = Scores
table-help = Help
table-tabs = Parts of the table
table-tab-workers = Actions
table-tab-map = Map
table-tab-supply = Supply
table-tab-company = Company
table-tab-log = Log
table-stand-in = ※ Stand-in numbers: the real game’s are not public.
table-likely = These numbers are likely, but not confirmed against a box.
table-goods = { $count } { $good }
table-spend = spend { $amount }
table-gain = gain { $amount }
table-influence = { $region } influence { $count }
table-rule = Rule { $rule }

## Workers and actions

table-slots = Action slots
table-worker = { $colour } worker
table-worker-about = Take it to do: { $actions }. Each colour among your workers costs { $wage } yen when you consolidate.
table-worker-held = You hold this colour already, so it adds no wage.
table-rows = Waiting rows
table-row = Waiting row { $row }: { $workers }
table-row-about = When an action slot is emptied, the top waiting row moves into it.
table-bag = Bag
table-bag-about = Workers are drawn from here at random, and come back when a player consolidates.
about-invest = Build a factory for { $price } yen. Blueprints make up for missing knowledge.
about-produce = Run 1 to 3 of your factories. Each burns coal and makes goods.
about-market = Spend goods to place 1 to 3 influence tiles in one region, and take its bonus for each.
about-machinery = Buy 1 to 3 machines at { $price } yen. Each makes a factory produce one good more.
about-knowledge = Climb 1, 2 or 3 steps of knowledge for { $prices } yen. Better factories need more knowledge.
about-mine = Climb 1, 2 or 3 steps of the mine for { $prices } yen, to get more coal at each consolidation.
about-trains = Build 1 to 3 trains in different regions at { $price } yen. Each adds { $value } influence where you have a tile.
about-ships = Build 1 to 3 ships in different regions at { $price } yen. Each scores { $value } points where you come first or second.
about-export = Fulfil 1 to 3 of your contracts with goods.
about-consolidate = Instead of taking a worker: swap your yen and coal for a new budget, take a reward tile if you have 3 workers or more, then pay and return your workers.
table-budget = New budget: { $budget }.
table-discards = Thrown away: { $amounts }.
table-wages =
    Wages: { $yen } yen for { $count } { $count ->
        [one] colour
       *[other] colours
    }.
table-wages-short = Wages
table-unpaid =
    Unpaid wages cost { $count } { $count ->
        [one] point
       *[other] points
    }.
table-reach = Reward tile: up to ×{ $multiplier }.
table-no-reach = No reward tile.

## The map

table-map = Map of Japan
table-space = { $city }, { $good }
table-space-empty = Empty: the foreign companies have { $value } influence here.
table-space-tile = { $name } has a { $tile } here, covering a foreign { $value }.
table-space-about = 1, 2 or 3 { $good } buy a tile of up to { $tiles }.
table-city-count = Tiles in this city: { $count } of { $limit }.
table-region-bonus = Each tile placed here gives { $bonus }.
table-region-transport = Trains and ships: { $count } of { $limit } spaces.
table-region-built =
    { $name }: { $trains } { $trains ->
        [one] train
       *[other] trains
    }, { $ships } { $ships ->
        [one] ship
       *[other] ships
    }
table-standing-about = What the next scoring would give as things stand:
table-standing-line = { $place }. { $name }: influence { $influence }, points { $points }
table-standing-foreign = { $place }. Foreign companies: influence { $influence }
table-foreign-short = foreign
table-foreign = Foreign companies

## The supply

table-factories = Factories
table-factory-needs = Costs { $price } yen and needs knowledge { $knowledge }. Runs on { $coal } coal.
table-factory-gain = When built: { $gain }.
table-factory-perk = From then on: { $perk }.
table-factory-gives = gives { $gain }
table-factory-coal = runs on { $count } coal
table-factory-taken = It already belongs to { $name }.
table-factory-meant = { $good } factory { $number }
table-factory-owner = Owner: { $name }
table-level = Level { $level }
table-level-about = These factories need knowledge { $knowledge } and run on { $coal } coal. 1, 2 or 3 of their goods buy a tile of up to { $tiles }.
table-rewards = Reward tiles
table-reward = ×{ $multiplier } with { $bonus }
table-reward-extra = an extra ×{ $multiplier }
table-reward-about = Taken when you consolidate, to multiply an achievement. More workers reach higher tiles. Left: { $count }.

## A company

table-companies = Companies
table-company = { $name }’s company
table-company-about = Touch to see this company’s board.
table-company-final =
    { $count } { $count ->
        [one] point
       *[other] points
    } if the game ended now.
table-company-back = Back to my board
table-to-move = To move
table-you = You
about-yen = Pays for factories, machines, tracks, trains and ships. What is left is thrown away when you consolidate.
about-coal = Runs your factories. What is left is thrown away when you consolidate.
about-blueprints = Each stands in for 1 knowledge when you invest, and { $count } buy a step on any track.
about-track-income = The yen that you take at each consolidation, in thousands.
about-track-mine = The coal that you take at each consolidation.
about-track-knowledge = The knowledge that you have for building factories.
table-track = { $track } track: { $value }
table-track-name = { $track }
table-track-step = { $track } track, step { $step }: { $value }
table-track-star = Each star reached counts for an achievement.
table-advance = Advance: { $track }
table-advance-about = Before or after your action, { $count } blueprints buy one step.
table-workers = Workers
table-workers-held = Workers: { $workers }
table-tiles = Influence tiles
table-tile = Influence tile { $tile }
table-tile-about = Placed in a city with the market action.
table-tile-away = On the map.
table-trains-left = Trains left: { $count }
table-ships-left = Ships left: { $count }
table-transport-income = Each of these gives an income step when built: no. { $numbers }.
table-no-factory = No { $good } factory
table-no-factory-about = Build one with the invest action.
table-plant-about = Holds { $goods } of { $storage } goods. A run burns { $coal } coal and makes { $output }. Machines: { $machines }.
table-spares = Spare machines: { $count }
table-spares-about = Kept only when no factory of yours has room. They go onto your next factory.
table-contracts = Contracts
table-contract = Contract { $number }
table-contract-meant = contract { $number }
table-contract-done = Fulfilled.
table-achievements = Achievements
table-achievement = Achievement: { $achievement }
table-achievement-now = As things stand, units: { $units }, points: { $points }.
table-achievement-worth = With a reward tile: { $values }.
about-achievement-yen = One unit for every { $per } yen in hand.
about-achievement-mine =
    One unit for { $per ->
        [one] each star
       *[other] every { $per } stars
    } reached on the mine track.
about-achievement-knowledge =
    One unit for { $per ->
        [one] each star
       *[other] every { $per } stars
    } reached on the knowledge track.
about-achievement-factories =
    One unit for { $per ->
        [one] each factory
       *[other] every { $per } factories
    } of level 2 or 3.
about-achievement-machines =
    One unit for { $per ->
        [one] each factory
       *[other] every { $per } factories
    } with two machines.
about-achievement-trains =
    One unit for { $per ->
        [one] each train
       *[other] every { $per } trains
    } built.
about-achievement-ships =
    One unit for { $per ->
        [one] each ship
       *[other] every { $per } ships
    } built.
about-achievement-regions =
    One unit for { $per ->
        [one] each region
       *[other] every { $per } regions
    } with a tile of yours.
about-achievement-contracts =
    One unit for { $per ->
        [one] each contract
       *[other] every { $per } contracts
    } fulfilled.

## Help

help-turn = On your turn, take a worker and do one of its slot’s actions, or consolidate to get new yen and coal. Build factories, produce goods, and sell them in the cities or abroad. Most points win.
help-touch =
    { POINTER() ->
        [touch] What you can touch is lit in gold. Hold a finger on any piece, and it explains itself. Nothing counts until you confirm.
       *[mouse] What you can touch is lit in gold. Point at any piece, and it explains itself. Nothing counts until you confirm.
    }
help-marks = Beside each company’s points, → gives its final score if the game ended now. A region shows each contender’s influence, with the points that it would score beneath. ※ marks stand-in numbers.
help-influence = The highest tile that goods buy
help-goods = Goods
table-note = Note: { $note }
log-adjusted = Adjustment for { $name }: { $amounts }
log-adjusted-on = { $amount } ({ $place })

table-then-gives = Then { $factory } gives { $gain }.

table-factory-gives-first = gives { $gain } once
