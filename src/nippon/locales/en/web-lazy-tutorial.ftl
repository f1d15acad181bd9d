# The tutorial and the first game's tips. The markup is described in web/src/rules/markup.ts.
# A lesson's variables come from the engine, through tutorial/facts.py. The words before a task
# stay in sight while its turn is made, so they say what the learner starts with.

tutorial-title = Learn Nippon by playing it
tutorial-about = Follow one game from its first turn to its last, and make its key turns yourself. Plan on about fifteen minutes. You can skip anything, and pick up later where you left off.
tutorial-all-done = You have finished every chapter. Your first game is waiting below.
tutorial-begin = Start
tutorial-resume = Continue with chapter { $number }
tutorial-done = Finished
tutorial-chapters = Chapters
tutorial-skip-chapter = Skip chapter
tutorial-full-screen = Full screen
tutorial-coach = Lesson
tutorial-beat = Step { $beat } of { $beats }
tutorial-next = Next
tutorial-back = Previous step
tutorial-next-chapter = Next chapter
tutorial-to-setup = Set up the table
tutorial-hint = Hint
tutorial-show = Show me
tutorial-retry = Try again
tutorial-right = Done.
tutorial-rival = Now your rival, Plum, takes a turn…
tutorial-diverged = Your way is fine too. The lesson goes on from its own version of this turn.
tutorial-skipped =
    The game has moved on: { $count ->
        [one] one of your turns was
       *[other] { $count } of your turns were
    } played for you, as the log shows.
first-title = First game
first-about = Play a whole game against easy bots. A tip appears as each situation first comes up, and you can take back any turn.
first-rivals = Rivals
first-start = Play your first game
teach-title = Teach a room
teach-about = The same chapters in large type, for a television or a projector. The arrow keys or a presenter’s remote lead through them and play each move. Start at any chapter:
teach-start = Start teaching

## The next touch

guide-take = Touch “{ $action }”.
guide-worker = Touch a { $colour } worker.
guide-consolidate = Touch “Consolidate”.
guide-advance = Touch “{ $track }” on your own board.
guide-factory = Touch the ringed factory.
guide-run = Touch your { $good } factory.
guide-space = Touch the { $good } space in { $city }.
guide-tile = Choose tile { $tile } ({ $good } × { $count }) in the bar below.
guide-machine = Touch your { $good } factory.
guide-climb =
    Choose “{ $count } { $count ->
        [one] step
       *[other] steps
    }” in the bar below.
guide-build = Touch the panel of the { $region }.
guide-contract = Touch the ringed contract.
guide-pay = Choose { $good } in the bar below.
guide-reward = Touch the ringed ×{ $multiplier } tile.
guide-achievement = Touch the ringed achievement ({ $achievement }).
guide-confirm = Press “Confirm”.
guide-tab = Open the “{ $tab }” tab.

## 1

chapter-workers = Workers and wages
chapter-workers-about = What a turn is, and why colours matter
lesson-welcome = Japan, the 1870s. You run the green company, _Pine_, against Plum. You will build factories, make goods and sell them in four regions. Whoever has the most [points] _points_ at the end wins. Red rings show what we are talking about.
lesson-purse = This is your board. [yen] _Yen_ pay for most things, [coal] _coal_ runs factories, and [blueprints] _blueprints_ help you build better ones. At the top, the arrow after your points shows what you would have if the game ended now.
lesson-slots = On your turn you _take one worker_ from one of these five slots, and do _one action_ shown beside it. This slot offers Knowledge or Produce.
lesson-first-turn = Factories need [knowledge] knowledge. One, two or three steps of it cost { $step_prices } yen.
lesson-first-turn-task = Buy one step of knowledge.
lesson-first-turn-done = That was a whole turn. Your knowledge is now { $knowledge }, and the red worker has joined your board, which has room for { $most_workers }.
lesson-wages = When money runs low, you spend a turn to _consolidate_: you get new yen and coal, and your workers leave. But they want wages: _{ $wage } yen for each colour_, however many you have of it.
lesson-colour = Your first worker is [worker-red] red. The [mine] mine track gives you more coal when you consolidate.
lesson-colour-task = Buy two steps with the Mine action, without raising your wages.
lesson-colour-done = Your { $workers } red workers still cost only { $wages } yen. The action that you want often has the wrong colour beside it: that choice is the heart of the game.

## 2

chapter-factories = Factories and production
chapter-factories-about = Build a factory and make your first good
lesson-offer = There are six goods in _three levels_. Higher levels sell better, but need more [knowledge] knowledge to build and more [coal] coal to run. Each factory also has an ability: touch one to read it.
lesson-invest = _Invest_ builds a factory for { $factory_price } yen. You may own one for each good.
lesson-invest-task = Build the [silk] silk factory that gives { $silk_gain } yen.
lesson-invest-done = The factory stands on your board. It cost { $factory_price } yen and gave { $silk_gain } back. It is still empty.
lesson-produce = _Produce_ runs up to three of your factories. Each burns its coal and makes one good.
lesson-produce-task = Run your silk factory.
lesson-produce-done = { $coal_burnt } coal made { $goods_made } [silk] silk. Goods wait on their factory, up to { $storage }, until you sell them.

## 3

chapter-market = The market
chapter-market-about = Sell goods for influence in the cities
lesson-cities = You now have { $silk } silk and { $paper } paper. Japan has _four regions_ of two cities, and each space wants one good. Its small number is _foreign influence_, until it is covered.
lesson-tiles = Selling puts one of your _influence tiles_ on a space, and influence wins points. More goods buy a higher tile: one, two or three silk buy up to [tile-pine-{ $level1_tile1 }] [tile-pine-{ $level1_tile2 }] [tile-pine-{ $level1_tile3 }], and clocks up to [tile-pine-{ $level3_tile1 }] [tile-pine-{ $level3_tile2 }] [tile-pine-{ $level3_tile3 }].
lesson-sell = _Market_ places up to three tiles, all in one region.
lesson-sell-task = Sell your [paper] paper in Hiroshima.
lesson-sell-done =
    Your { $hiroshima_tile } on paper covers a foreign { $hiroshima_foreign }. Every tile also earns its _region’s bonus_ at once: in the South, { $south_bonus } blueprints{ $placed ->
        [one] .
       *[other] , so your { $placed } tiles earned { $action_blueprints }.
    }
lesson-beat = Plum has put a [tile-plum-{ $nagasaki_tile }] on silk in Nagasaki. Only a _higher_ tile can take its place.
lesson-beat-task = Use the market to send Plum’s tile home.
lesson-beat-done = Your { $nagasaki_tile } has sent Plum’s tile home. One more rule: a city holds _only as many tiles as there are players_. Once it is full, you must beat its lowest tile even to use an empty space.

## 4

chapter-exports = Exports
chapter-exports-about = Fulfil contracts for yen, income and points
lesson-contracts = Your tiles have scored { $region_points } points. But goods can also go abroad, for your { $contracts } _contracts_. You choose which goods to pay, but _each number takes a different good_: “2” means two of one good, and “1 1” means two different goods.
lesson-export = _Export_ fulfils up to three contracts. You start this turn with { $silk } silk and { $paper } paper.
lesson-export-task = Fulfil the “1 1” contract.
lesson-export-done =
    The contract gave { $contract_yen } yen and { $contract_steps } { $contract_steps ->
        [one] step
       *[other] steps
    } of [income] _income_{ $income_advances ->
        [0] {""}
       *[other] , and your blueprints bought { $income_advances } more
    }. Each consolidation now brings { $income } yen instead of { $income_before }. The biggest contracts pay points.

## 5

chapter-tracks = Tracks and blueprints
chapter-tracks-about = Grow your income, coal and knowledge
lesson-tracks = You have consolidated. Your _three tracks_ show how far you have grown: the yen (in thousands) and the coal that consolidating brings, and your knowledge. [star] Stars can score at the end.
lesson-blueprints = The second level needs knowledge { $level2_knowledge }, and you have { $knowledge }. Each [blueprints] _blueprint_ adds one.
lesson-blueprints-task = Invest in the [lens] lens factory that adds { $lens_perk } yen to each consolidation.
lesson-blueprints-done = The factory took { $action_blueprints } blueprints. Its ability lasts: { $lens_perk } yen more at every consolidation.
lesson-advance = _{ $advance_price } blueprints_ also buy a step on any track. That is an extra, before or after your action.
lesson-advance-task = Reach the mine track’s first star, using both your blueprints and the Mine action.
lesson-advance-done = { $mine_steps } steps in one turn, { $mine_advances } of them for blueprints. You now get { $budget_coal } coal each time that you consolidate.

## 6

chapter-machines = Machines
chapter-machines-about = More goods from the same coal
lesson-machines = Your lens factory burns { $lens_coal } coal for just { $lens_output } lens. A [machines] _machine_ adds one good to every run, for no more coal. A factory takes two machines, and they never move.
lesson-machine = _Machinery_ buys up to three machines, at { $machine_price } yen each.
lesson-machine-task = Put a machine on your lens factory.
lesson-machine-done = The factory now makes { $lens_output } lenses from { $lens_coal } coal. If none of your factories has room, a machine waits as a spare for your next one.
lesson-output = You start this turn with { $coal } coal, and you know the action.
lesson-output-task = Make lenses.
lesson-output-done = { $lenses_made } lenses from one run, and each is worth up to a [tile-pine-{ $level2_tile1 }] at the market.

## 7

chapter-transport = Trains and ships
chapter-transport-about = Strengthen the regions that you hold
lesson-trains = Your lenses were sold in the West. Each region’s panel ranks everyone’s _influence_ there, the [foreign] foreign companies’ too. Under it, in red, are the points that each player would score.
lesson-railway = A [trains] _train_ costs { $train_price } yen and adds { $train_influence } influence, but _only where you have a tile_.
lesson-railway-task = With one Trains action, build two trains that both add influence.
lesson-railway-done = Your influence rose by { $train_influence } in both regions. One action builds up to three, each in a different region. Your income rose too, to { $income } yen: trains no. { $income_at } each give a step, and likewise for ships.
lesson-ship = A [ships] _ship_ adds no influence. It scores { $ship_points } points at each scoring, if you are _first or second_ there.
lesson-ship-task = Build a ship where it would score.
lesson-ship-done = Your red points in the { $region } now include { $ships_score } for the ship. Trains and ships share a few spaces in each region, so do not wait too long.

## 8

chapter-consolidating = Consolidating and rewards
chapter-consolidating-about = New money, a reward tile, and wages
lesson-budget = Your yen are gone, so it is time to _consolidate_ instead of taking a worker. You _throw away_ your yen and coal, so spend first! Then your tracks and factories give a new budget: now { $budget_yen } yen and { $budget_coal } coal. Goods and blueprints stay.
lesson-rewards = Then your workers earn a _reward tile_: 3, 4, 5 or 6 workers reach [x2] [x3] [x4] [x5], and fewer get none. Each tile comes with a bonus of yen, coal or blueprints.
lesson-achievements = The tile goes on one of nine _achievements_, for good, and at the end multiplies its units: one for every { $trains_per_unit } trains, say. Touch one to see what it counts. { $reward_tiles } have tiles already, from the consolidations that were played for you.
lesson-consolidate = You start this turn with { $workers } workers, who reach a ×{ $reach }, and with { $coal } coal to throw away.
lesson-consolidate-task = Consolidate. Put the highest tile you can on an achievement that has a unit already.
lesson-consolidate-done = Your ×{ $multiplier } on { $achievement } is worth { $worth } points so far. Last came the wages: { $wages_paid } yen for { $colours_paid } colours, and your workers went back into the bag. A colour that you cannot pay costs { $unpaid_wage } points.

## 9

chapter-scoring = Scoring the regions
chapter-scoring-about = How a round ends, and who takes first place
lesson-rounds = When a slot is emptied, a _waiting row_ moves into it. When the last row has moved, the bag refills everything and the _round ends_. Right now one row is left, and taking any worker would empty a slot.
lesson-places = After _rounds 2, 4 and 8_, every region is scored. This time, first to third place get _{ $place_points } points_, and a tie shares them. The foreign companies take a place too: in the South, they push you down to third.
lesson-lead = Round { $round } ends with this turn. You start it with { $south_influence } influence in the South against Plum’s { $south_rival }, and with { $lens } [lens] lenses.
lesson-lead-task = Use the market to take first place in the South.
lesson-lead-done = From third place to first: { $south_gained } points more for you, and { $south_rival_lost } fewer for Plum. Everything stays on the map for the next scoring.

## 10

chapter-end = The end
chapter-end-about = Gold rounds, achievements and the winner
lesson-gold = The end comes quickly. Rounds 6, 7 and 8 are _gold_: each gives every player _just one turn_. In this game they have now been played, and the regions have been scored for the third time.
lesson-last = Everybody _consolidates one last time_, and Plum has done so. Then each achievement scores its units times its reward tile. Without a tile, it scores ×1 if that is printed on it, and otherwise nothing.
lesson-finish = This turn brings your last reward tile. The [yen] yen achievement has a unit for every { $yen_per_unit } yen that you hold at the very end.
lesson-finish-task = Consolidate, and finish with as many points as you can.
lesson-finish-done = You win, { $points } to { $rival_points }! Remember: make goods, win regions, keep your colours few, and put your best tiles on what you have most of.

## The first game

tips-title = Tip
tips-read = Got it
tips-off = No more tips
tip-start = A sound start: _Invest_ in a level 1 factory, _Produce_, then sell at the _Market_. Nothing counts until you confirm.
tip-colours = Each _colour_ on your board will cost { $wage } yen in wages. Where you have a choice, take a colour that you hold already.
tip-idle = You have enough coal to _Produce_. Coal that is left when you consolidate is lost, so use it first.
tip-goods = You have goods. Sell them at the _Market_ for influence and a bonus, or _Export_ them to fulfil a contract.
tip-broke = Your yen are running out. _Consolidate_ for a new budget. From 3 workers on, it can earn a reward tile too.
tip-reach = Consolidating now would earn a _reward tile_. More workers reach higher ones, but a new colour costs wages.
tip-full = Your board is full of workers, so you have to _Consolidate_.
tip-unpaid = Your next budget will not cover your wages, and each unpaid colour costs { $unpaid } { $unpaid ->
        [one] point
       *[other] points
    }. Yen from a reward tile come in time to help.
tip-advance = A step on any track costs { $advance } { $advance ->
        [one] blueprint
       *[other] blueprints
    }: touch the track’s name on your board. Or save up for a better factory.
tip-round = A round has ended, and the bag has refilled the slots. The top bar shows how soon the next can end.
tip-scoring = The regions are _scored after this round_. The red numbers on the map show what each company would get. Even one tile can earn a place.
tip-beaten = A rival has beaten one of your tiles. It is back in your hand, and you may place it again.
tip-gold = The _gold rounds_ have begun. Each gives you just one turn, and the last scoring follows round 8. Sell the goods that you have.
tip-last = This is your _last consolidation_. Blueprints left over score nothing, so see whether a step would reach a star.
tip-invest = You can build only the lit factories. { POINTER() ->
        [touch] Hold a finger on one
       *[mouse] Point at one
    } to read its ability.
tip-produce = You may run up to three factories in this one action. Each holds { $storage } { $storage ->
        [one] good
       *[other] goods
    }, and any more are lost.
tip-market = All tiles of this action go in _one region_, and each earns its bonus. Covering a high foreign number helps your rank too.
tip-bump = This city is full, so one of its lowest tiles goes home. You choose which.
tip-machinery = A machine pays best on a factory of a high level that you will run often.
tip-knowledge = Each level of factory shows the knowledge that it needs. A step may leave the number as it is, so look before you pay.
tip-mine = The mine gives no coal now. It raises what you get each time that you consolidate.
tip-trains = A train adds { $trainInfluence } influence, but only in a region where you have a tile.
tip-ships = A ship scores { $shipPoints } { $shipPoints ->
        [one] point
       *[other] points
    } at each scoring, but only where you are first or second.
tip-export = Each number on a contract takes a different good. Income steps are worth most early in the game.
tip-reward = Take a high multiplier. Its bonus comes at once, so any yen in it can pay your wages.
tip-achievement = The tile stays there for good, and counts only at the end. Choose something that you will have a lot of by then.
