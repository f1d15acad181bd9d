# The tutorial and the first game's tips. The markup is described in web/src/rules/markup.ts.
# A lesson's numbers are those of tutorial/lesson.nippon, which is played with standard-1.

tutorial-title = Learn Nippon by playing it
tutorial-about = Follow one game from its first turn to its last, and make the moves yourself. Plan on about fifteen minutes. You can skip anything, and pick up later where you left off.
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

## 1

chapter-workers = Workers and wages
chapter-workers-about = What a turn is, and why colours matter
lesson-welcome = Japan, the 1870s. You run the green company, _Pine_, against Plum. You will build factories, make goods and sell them in four regions. Whoever has the most [points] _points_ at the end wins. Red rings show what we are talking about.
lesson-purse = This is your board. [yen] _Yen_ pay for most things, [coal] _coal_ runs factories, and [blueprints] _blueprints_ help you build better ones. At the top, the arrow after your points shows what you would have if the game ended now.
lesson-slots = On your turn you _take one worker_ from one of these five slots, and do _one action_ shown beside it. This slot offers Knowledge or Produce.
lesson-first-turn = Factories need [knowledge] knowledge. 1, 2 or 3 steps of it cost 1,000, 3,000 or 6,000 yen.
lesson-first-turn-task = Buy 1 step of knowledge.
lesson-first-turn-done = That was a whole turn. Your knowledge is now 2, and the red worker has joined your board, which has room for six.
lesson-wages = When money runs low, you spend a turn to _consolidate_: you get new yen and coal, and your workers leave. But they want wages: _3,000 yen for each colour_, however many you have of it.
lesson-colour = You hold a [worker-red] red worker. The [mine] mine track gives you more coal when you consolidate.
lesson-colour-task = Buy 2 steps of Mine without raising your wages.
lesson-colour-done = Two red workers still cost only 3,000 yen. The action that you want often has the wrong colour beside it: that choice is the heart of the game.

## 2

chapter-factories = Factories and production
chapter-factories-about = Build a factory and make your first good
lesson-offer = There are six goods in _three levels_. Higher levels sell better, but need more [knowledge] knowledge to build and more [coal] coal to run. Each factory also has an ability: touch one to read it.
lesson-invest = _Invest_ builds a factory for 6,000 yen. You may own one for each good.
lesson-invest-task = Build the [silk] silk factory that gives 5,000 yen.
lesson-invest-done = The factory stands on your board, and has paid out its 5,000 yen. It is still empty.
lesson-produce = _Produce_ runs up to three of your factories. Each burns its coal and makes one good.
lesson-produce-task = Run your silk factory.
lesson-produce-done = Two coal made one [silk] silk. Goods wait on their factory, up to four, until you sell them.

## 3

chapter-market = The market
chapter-market-about = Sell goods for influence in the cities
lesson-cities = A few turns later you have 3 silk and 1 paper. Each of Japan’s _four regions_ has two cities, and each city space wants one good. The small numbers are the influence of _foreign companies_, until somebody covers them.
lesson-tiles = Selling puts one of your _influence tiles_ on a space, and influence wins points. More goods buy a higher tile: 1, 2 or 3 silk buy [tile-pine-1] [tile-pine-2] [tile-pine-3], while clocks buy [tile-pine-5] [tile-pine-6] [tile-pine-7].
lesson-sell = _Market_ places up to three tiles, all in one region.
lesson-sell-task = Sell your [paper] paper in Hiroshima.
lesson-sell-done = Your 1 covers a foreign 3. Every tile also earns its _region’s bonus_ at once: in the South, 2 blueprints.
lesson-beat = Plum has put a [tile-plum-1] on silk in Nagasaki. Only a _higher_ tile can take its place.
lesson-beat-task = Use the market to send Plum’s tile home.
lesson-beat-done = Plum gets the tile back. One more rule: a city holds _only as many tiles as there are players_. Once it is full, you must beat its lowest tile even to use an empty space.

## 4

chapter-exports = Exports
chapter-exports-about = Fulfil contracts for yen, income and points
lesson-contracts = Your tiles have just scored 7 points. But goods can also go abroad. You have eight _contracts_. You choose which goods to pay, but _each number takes a different good_: “2” means two of a kind, and “1 1” means two different goods.
lesson-export = _Export_ fulfils up to three contracts. You have 1 silk and 1 paper.
lesson-export-task = Fulfil the “1 1” contract.
lesson-export-done = You got 5,000 yen and a step of [income] _income_: each consolidation now brings 14,000 yen instead of 12,000. Bigger contracts pay points.

## 5

chapter-tracks = Tracks and blueprints
chapter-tracks-about = Grow your income, coal and knowledge
lesson-tracks = You have just consolidated. Your _three tracks_ show how far you have grown: the yen (in thousands) and the coal that consolidating brings, and your knowledge. [star] Stars can score at the end.
lesson-blueprints = Level 2 needs knowledge 4, and you have 2. Each [blueprints] _blueprint_ makes up for one that is missing.
lesson-blueprints-task = Invest in the [lens] lens factory marked “+2,000”.
lesson-blueprints-done = That took 2 blueprints. This factory’s ability lasts: 2,000 yen more at every consolidation.
lesson-advance = _3 blueprints_ also buy a step on any track. That is an extra, before or after your action.
lesson-advance-task = Reach the mine’s first star: one step with blueprints, and one with the Mine action.
lesson-advance-done = Two steps in one turn. You now get 5 coal each time that you consolidate.

## 6

chapter-machines = Machines
chapter-machines-about = More goods from the same coal
lesson-machines = Your lens factory burns 3 coal for just one lens. A [machines] _machine_ adds one good to every run, for no more coal. A factory takes two machines, and they never move.
lesson-machine = _Machinery_ buys up to three machines, at 5,000 yen each.
lesson-machine-task = Put a machine on your lens factory.
lesson-machine-done = The factory now shows 3 coal → 2 lenses. If none of your factories has room, a machine waits as a spare for your next one.
lesson-output = You have 4 coal, and you know the action.
lesson-output-task = Make lenses.
lesson-output-done = Two lenses from one run, and each is worth a [tile-pine-3] at the market.

## 7

chapter-transport = Trains and ships
chapter-transport-about = Strengthen the regions that you hold
lesson-trains = You have sold the lenses and consolidated. Each region’s panel ranks everyone’s _influence_ there, the [foreign] foreign companies’ too. Under it, in red, are the points that each place would score.
lesson-railway = A [trains] _train_ costs 5,000 yen and adds 2 influence, but _only where you have a tile_.
lesson-railway-task = With one Trains action, build two trains that both add influence.
lesson-railway-done = Your influence rose by 2 in both regions. One action builds up to three, each in a different region. Your 2nd, 4th and 6th train also raise your income, and so do ships.
lesson-ship = A [ships] _ship_ adds no influence. It scores 2 points at each scoring, if you are _first or second_ there.
lesson-ship-task = Build a ship where it would score.
lesson-ship-done = The region’s red points now include your ship. Trains and ships share a few spaces in each region, so do not wait too long.

## 8

chapter-consolidating = Consolidating and rewards
chapter-consolidating-about = New money, a reward tile, and wages
lesson-budget = Your yen are gone, so it is time to _consolidate_ instead of taking a worker. You _throw away_ your yen and coal, then take what your tracks show. Goods and blueprints stay. So spend first!
lesson-rewards = Then your workers earn a _reward tile_: 3, 4, 5 or 6 workers reach [x2] [x3] [x4] [x5], and fewer get none. Each tile comes with a bonus of yen, coal or blueprints.
lesson-achievements = The tile goes on one of your nine _achievements_, for good. At the end, it multiplies what that one counts: your trains, say, or the regions where you have a tile. Touch one to see what it counts.
lesson-consolidate = You have four workers. The game will warn you that 2 coal are thrown away; confirm anyway.
lesson-consolidate-task = Consolidate. Put the highest tile you can on an achievement that is above 0.
lesson-consolidate-done = Last came the wages: 6,000 yen for two colours, and your workers went back into the bag. A colour that you cannot pay costs 2 points.

## 9

chapter-scoring = Scoring the regions
chapter-scoring-about = How a round ends, and who takes first place
lesson-rounds = When a slot is emptied, a _waiting row_ moves into it. When the last row has moved, the bag refills everything and the _round ends_. Right now one row is left, and taking any worker would empty a slot.
lesson-places = After _rounds 2, 4 and 8_, every region is scored. This time, first to third place get _15, 11 and 8 points_, and a tie shares them. The foreign companies take a place too: in the South, they push you down to third.
lesson-lead = Round 4 ends with this turn. In the South, Plum has 8 influence and you have 5. You hold 2 [lens] lenses.
lesson-lead-task = Use the market to take first place in the South.
lesson-lead-done = From third place to first: 7 points more for you, and 4 fewer for Plum. Everything stays on the map for the next scoring.

## 10

chapter-end = The end
chapter-end-about = Gold rounds, achievements and the winner
lesson-gold = The end comes quickly. Rounds 6, 7 and 8 are _gold_: each gives every player _just one turn_. In this game they have now been played, and the regions have been scored for the third time.
lesson-last = Now everybody _consolidates one last time_. Then each achievement scores its number times its reward tile. Without a tile, it scores ×1 if that is printed on it, and otherwise nothing.
lesson-finish = One reward tile is still to come. The [yen] yen achievement counts every 6,000 yen that you hold at the very end.
lesson-finish-task = Consolidate, and finish with as many points as you can.
lesson-finish-done = You win, 186 to 169! Remember: make goods, win regions, keep your colours few, and put your best tiles on what you have most of.

## The first game

tips-title = Tip
tips-read = Got it
tips-off = No more tips
tip-start = A sound start: _Invest_ in a level 1 factory, _Produce_, then sell at the _Market_. Nothing counts until you confirm, and you can take a turn back.
tip-colours = Each _colour_ on your board will cost { $wage } yen in wages. Where you have a choice, take a colour that you hold already.
tip-idle = You have enough coal to _Produce_. Coal that is left when you consolidate is lost, so use it first.
tip-goods = You have goods. Sell them at the _Market_ for influence and a bonus, or _Export_ them to raise your income.
tip-broke = Your yen are running out. _Consolidate_ for a new budget. With 3 workers or more, you get a reward tile too.
tip-reach = Consolidating now would earn a _reward tile_. Each further worker reaches a higher one, but a new colour costs wages.
tip-full = Your board is full of workers, so you have to _Consolidate_.
tip-unpaid = Your next budget will not cover your wages, and each unpaid colour costs { $unpaid } points. A reward tile’s yen can help.
tip-advance = { $advance } blueprints buy a step on any track: touch its name on your board. Or save them for a better factory.
tip-round = A round has ended, and the bag has refilled the slots. The top bar shows how soon the next can end.
tip-scoring = The regions are _scored after this round_. The red numbers on the map show what each company would get. Even one tile can earn a place.
tip-beaten = A rival has beaten one of your tiles. It is back in your hand, and you may place it again.
tip-gold = The _gold rounds_ have begun: you have only three turns before the last scoring. Sell the goods that you have.
tip-last = This is your _last consolidation_. Blueprints left over score nothing, so see whether a step would reach a star.
tip-invest = Only the lit factories are within your knowledge and blueprints. { POINTER() ->
        [touch] Hold a finger on one
       *[mouse] Point at one
    } to read its ability.
tip-produce = You may run up to three factories in this one action. Each holds { $storage } goods, and any more are lost.
tip-market = All tiles of this action go in _one region_, and each earns its bonus. Covering a high foreign number helps your rank too.
tip-bump = This city is full, so one of its lowest tiles goes home. You choose which.
tip-machinery = A machine pays best on a factory of a high level that you will run often.
tip-knowledge = Each level of factory shows the knowledge that it needs. Not every step raises the number, so look before you pay.
tip-mine = The mine gives no coal now. It raises what you get each time that you consolidate.
tip-trains = A train adds { $trainInfluence } influence, but only in a region where you have a tile.
tip-ships = A ship scores { $shipPoints } points at each scoring, but only where you are first or second.
tip-export = Each number on a contract takes a different good. Income steps are worth most early in the game.
tip-reward = Take a high multiplier. Its bonus comes at once, so its yen can pay your wages.
tip-achievement = The tile stays there for good, and counts only at the end. Choose something that you will have a lot of by then.
