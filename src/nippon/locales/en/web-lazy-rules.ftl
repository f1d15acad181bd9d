# The rules reference, the aid and the set-up checklist.
# A line is a paragraph. The markup is described in web/src/rules/markup.ts, and the
# variables, which carry their own marks, in numbers.ts.

rules-tab-reference = Rules
rules-tab-aid = One-page aid
rules-tab-setup = Set-up
rules-search = Search the rules
rules-search-hint = Search: wages, tie, A3…
rules-found =
    { $count ->
        [0] No rule has that. Try another word, such as “coal” or “tile”.
        [one] 1 rule found
       *[other] { $count } rules found
    }
rules-contents = Contents
rules-ruling = Our ruling:
rules-print = Print
rules-choose-set = Component set
rules-use-standard = Use the standard set
rules-set = The numbers are those of the set “{ $id }”.
rules-mark-stand-in = ※ marks a stand-in: the real number is not public, so trust your box.
rules-mark-likely = { "*" } marks a number that is likely, but not confirmed.
rules-section-overview = Overview
rules-section-turn = A turn
rules-section-actions = Actions
rules-section-consolidating = Consolidating
rules-section-rounds = Rounds
rules-section-scoring = Scoring
rules-section-end = The end
rules-section-setup = Set-up
rules-section-factories = Factories
rules-section-sources = Options and readings

rule-goal = The game in a minute
rule-goal-text =
    You run a company in Meiji Japan. Build [factories] _factories_ (A1), burn [coal] coal to make _goods_ (A2), and sell them in the cities for _influence_ (A3) or abroad for _contracts_ (A7).
    Every action takes a worker. When money or room for workers runs out, you _consolidate_: a turn that brings a new budget and a reward tile, and costs wages (C1).
    Most [points] points win. They come from your rank in the four regions at three scorings (R3), from contracts, and from your achievements at the end (E3).

## A turn

rule-T1 = One thing a turn
rule-T1-text = Turns go round in seat order. In yours, either _take a worker and do one action_ (T2), or _consolidate_ (C1).
rule-T1-example = A worker for an action, or a consolidation.
rule-T2 = Taking a worker
rule-T2-text =
    Take any worker from the slot that shows your action, and put it on your board. Where a slot shows several actions, choose one. You must be able to do it at least once.
    The worker’s colour changes nothing now, but it sets your wages later (C4). Your board holds _6 workers_; when it is full, you have to consolidate.
rule-T3 = Advancing with blueprints
rule-T3-text = In your own turn, before or after your action or consolidation, hand in _{ $advance } { $advance ->
        [one] blueprint
       *[other] blueprints
    }_ for one step on the income, mine or knowledge track. It takes no worker, and you may repeat it while you have blueprints and the track has room.
rule-T4 = No endless passing
rule-T4-text = If your last turn was a consolidation without workers, you may not consolidate again as long as any action is open to you. The last consolidation (E2) is exempt.
rule-T4-ruling = This rule is ours. It makes sure that every game ends.
rule-T5 = Limits
rule-T5-text = A marker stops at the end of its track, and a factory holds at most _{ $storage } { $storage ->
        [one] good
       *[other] goods
    }_.
rule-T5-ruling = Whatever a gain would add beyond that is lost.

## Actions

rule-A1 = Invest: build a factory
rule-A1-text =
    Pay _{ $factory } yen_ for one factory from the offer. You may own only one factory for each good.
    Its level asks for knowledge. If your knowledge track shows less, pay _one blueprint for each point_ that is missing. Knowledge itself is never spent.
    Take the factory’s one-time gain, then fit any spare machines to it (A4). A lasting ability works from now on.
rule-A2 = Produce
rule-A2-text =
    Run _1 to 3 different factories_ of yours. Pay each one’s coal, and put 1 good on it, plus 1 or 2 for its machine.
    A full factory (T5) cannot run.
rule-A2-example = One run of a level 1 factory with no machine.
rule-A3 = Market: place influence tiles
rule-A3-text =
    Place _1 to 3 tiles_, one after another, _all in one region_. For each tile:
    1. Choose a space, and spend 1 to 3 of the good that it shows. The table below gives the highest tile that they buy; a lower one will do too. It must already be in your hand.
    2. If the space holds a tile, even your own, yours must be _higher_. The old tile goes back to its owner.
    3. A city holds as many tiles as there are players. To use an empty space in a _full city_, beat the city’s lowest tile, which goes home. If several are lowest, you choose.
    4. Take the region’s bonus.
    The foreign number on a space never stops you: any tile may cover it.
rule-A3-example = A 3 sends a 2 home. Another 2 would not.
rule-A3-ruling = A tile of yours that comes home may be placed again in the same action.
rule-A4 = Machinery
rule-A4-text =
    Buy _1 to 3 machines_ at { $machine } yen each. The first on a factory makes it produce +1, and the second +2, for the same coal. Both may go on in one action. A machine never moves.
    Only when none of your factories has room may you keep a machine _spare_. Spares go onto the next factory that you build, as far as they fit.
rule-A5 = Knowledge and Mine: climb a track
rule-A5-text =
    Pay _{ $steps } yen_ for 1 / 2 / 3 steps on that action’s track. Knowledge lets you build better factories (A1), and the mine gives coal when you consolidate (C1). Stars count for achievements (E3).
    No action buys income. It rises with blueprints (T3), and with whatever shows an income step, such as a contract (A7) or a train or ship (A6).
rule-A5-ruling = You cannot buy more steps than the track has left.
rule-A6 = Trains and Ships
rule-A6-text =
    Build _1 to 3 trains_ at { $train } yen, or _1 to 3 ships_ at { $ship } yen, each in a _different region_. A later action may use the same region again. You have six of each.
    Trains and ships share a region’s spaces: { $spaces } with 2 / 3 / 4 players.
    Trains add influence (R1); ships score points (R4). { $incomeSteps ->
        [0] With this set they give no income.
       *[other] Building your train no. { $incomeAt } gives a step of income, and likewise for ships.
    }
rule-A7 = Export: fulfil contracts
rule-A7-text = Fulfil _1 to 3_ of your open contracts, each in full, and take what they give. Pay each number on a contract in one good of your choice, and _every number in a different good_. A contract is fulfilled only once.
rule-A7-example = A contract that shows 2 and 1 takes two of one good and one of another.

## Consolidating

rule-C1 = First, a new budget
rule-C1-text =
    Consolidating takes your whole turn, and goes in this order: budget, reward tile (C2), wages (C4).
    _Throw away all your yen and coal._ Then take the yen that your income track shows, and the coal that your mine track shows. You keep goods and blueprints.
rule-C2 = Second, a reward tile
rule-C2-text =
    With _3 or more workers_ you must take one reward tile, and its bonus at once. 3, 4, 5 and 6 workers reach ×2, ×3, ×4 and ×5; you may take a lower tile. With fewer workers you get none.
    If only tiles beyond your reach are left, you get none. If no tile at all is left, take an extra ×2, while those last.
rule-C3 = The tile goes on an achievement
rule-C3-text = Put the tile on one of your nine achievements that has none yet. It replaces a printed ×1, stays there for good, and scores at the end (E3).
rule-C3-ruling = If all nine have a tile, the new one is set aside.
rule-C4 = Last, wages
rule-C4-text =
    Pay _{ $wage } yen for each colour_ among your workers, however many you have of it. Pay as many colours as you can pay in full, and keep the change. Each unpaid colour costs _{ $unpaid } { $unpaid ->
        [one] point
       *[other] points
    }_.
    Then all your workers go back into the bag.
rule-C4-example = Four workers of one colour cost half as much as four of two colours.
rule-C4-ruling = Points may fall below zero.

## Rounds

rule-B1 = An empty slot
rule-B1-text = When a turn ends with an action slot empty, the top waiting row that has workers moves into it.
rule-B2 = Restocking ends the round
rule-B2-text =
    { $round-end ->
        [empty-slot] When a slot is empty and _no waiting row is left_ to move,
       *[last-row] When the _last waiting row_ has moved,
    } draw from the bag: bring every slot up to 3 workers, then fill the rows from the top. In rounds 1 to 5, this ends the round. { $round-end ->
        [empty-slot] This game has chosen the later restock: see the options.
       *[last-row] A table may choose a later restock: see the options.
    }
rule-B2-ruling = Slots are filled from the first to the last, and play goes on with the next seat.
rule-B3 = When the bag runs short
rule-B3-text = Places in the rows that the bag could not fill stay open. Fill them as soon as a consolidation returns workers.
rule-B4 = Drawing
rule-B4-text = Workers are drawn at random, and exactly as many as B2 or B3 call for, as far as the bag has them.
rule-B5 = Eight rounds, three of them gold
rule-B5-text = The game has 8 rounds. In each of the _gold rounds_, 6, 7 and 8, every player has _exactly one turn_, starting with the seat after the one that ended round 5.
rule-B5-example = The regions are scored after rounds 2, 4 and 8.
rule-B5-ruling = In gold rounds the slots are refilled as before, but a restock ends nothing. After the last turn of round 8, no worker is moved or drawn.

## Scoring

rule-R1 = Your influence
rule-R1-text = After rounds 2, 4 and 8, each region is scored by itself. Your influence is the _sum of your tiles_ in its two cities. If you have a tile there, add _{ $trainInfluence } for each of your trains_ there. Tiles, trains and ships stay after a scoring.
rule-R1-example = Two tiles and a train. The train alone would count for nothing.
rule-R2 = The foreign companies
rule-R2-text = They compete in every region. Their influence is the sum of the numbers on its _empty spaces_, so each space that is covered weakens them.
rule-R3 = Places and ties
rule-R3-text =
    Rank everyone by influence, the foreign companies too. The _first three places_ score. Points that the foreign companies win go to nobody.
    Those who _tie_ add up the points of the places that they cover, and share them equally, rounded down. Places after the third are worth 0.
rule-R3-ruling = Without any influence you take no place.
rule-R4 = Ships
rule-R4-text = If you are _first or second_ in a region, each of your ships there scores _{ $shipPoints } { $shipPoints ->
        [one] point
       *[other] points
    }_ more.
rule-R4-ruling = That means that you have a place, and fewer than two others, the foreign companies included, have more influence. So a tie for second counts.

## The end

rule-E1 = The third scoring
rule-E1-text = After round 8, score the regions for the last time (R1).
rule-E2 = The last consolidation
rule-E2-text =
    Then everybody has one more turn, which _must be a consolidation_, { $final-reward ->
        [no] with its budget and wages. This game has chosen to give _no reward tile_ for it
       *[yes] with its budget, reward tile and wages. A table may choose to leave the reward tile out
    }: see the options.
rule-E2-ruling = These turns carry on in seat order, and you may still advance with blueprints (T3).
rule-E3 = Achievements
rule-E3-text = Each achievement now scores its _units times its reward tile_. Without a tile, use the printed ×1; with neither, it scores nothing. Units are rounded down.
rule-E3-example = Three units, under a ×4.
rule-E4 = The winner
rule-E4-text = The game is over, and the most points win.
rule-E4-ruling = Players who tie share the win.

## Set-up

rule-S1 = Each player
rule-S1-text =
    Take yen: { $yen }; coal: { $coal }; blueprints: { $blueprints }; contracts: { $contracts }; influence tiles: { $tiles }; and six trains and six ships. Put a marker on the first step of your income, mine and knowledge tracks.
    In seat order, the players start on { $points } points. Seat 1 begins.
rule-S2 = The cities
rule-S2-text = Shuffle the { $cityTiles } city tiles, and lay one on each of the eight cities, turned at random. So every city has four spaces, with four different goods on the foreign numbers { $foreign }. Two cities make a region.
rule-S2-example = One possible city.
rule-S3 = Reward tiles
rule-S3-text =
    Each multiplier, ×2 to ×5, comes with three bonuses: { $bonuses }. Copies of each tile: { $copies }. Extra ×2 tiles, with no bonus: { $extra }.
    With 3 players, remove one tile of each multiplier. With 2 players, remove two.
rule-S3-ruling = The tiles to remove are picked at random from all of that multiplier.
rule-S4 = Workers
rule-S4-text = Put workers of all six colours into the bag. Draw 3 for each of the five action slots, then fill one waiting row for each player.
rule-S5 = Nothing is hidden
rule-S5-text = Every factory is on offer from the start: { $factories } in all. Everybody may see everything; only the next draws from the bag are unknown.
rule-S5-ruling = Yen, coal, blueprints, goods and machines never run out, and blueprints are simply counted.

## Factories, options and readings

rule-abilities = What each factory gives
rule-abilities-text = A factory’s _gain_ comes once, when you build it. A _lasting ability_ works from that moment on. Machines and goods that it gives go onto that factory.
rule-abilities-ruling = An ability that reaches higher reward tiles still needs 3 workers. One that strengthens your tiles counts only while you beat a rival’s tile: never against your own, and never at a scoring.
rule-options = Two options
rule-options-text =
    Our sources, a Korean summary of the rules and Keith Rudolph’s player aid, disagree twice. The default follows the summary; you can choose either way when you start a game.
    _When a round ends_ (B2). By default, as soon as the last waiting row moves. The other way: only when a slot is empty and no row is left to move, which makes games about a fifth longer.
    _The last reward tile_ (E2). By default, the last consolidation is a whole one. The other way: it gives no reward tile.
rule-readings = How we read the summary
rule-readings-text =
    In these places the summary is unclear, or we do not follow it to the letter.
    _Removing reward tiles_ (S3). It removes tiles from every pile. We take a pile to be all the tiles of one multiplier, since two players would otherwise have none.
    _Consolidating again_ (T4). It always lets you consolidate. We forbid doing so twice with nothing in between, since a game might otherwise never end.
    _No reward_ (C2). It gives none when only tiles at or above your level are left. We read that as above only, since it has just allowed your own level.
    _Income from trains and ships_ (A6). It gives income for uncovering an icon, and does not say where the icons lie. We count trains and ships separately.
    _Second place for ships_ (R4). It scores ships down to second place. We let the foreign companies take a place, as they do in R3.
    _Who starts a round_ (B2). It starts each round with the first player. We start only the game so, and turns then go round without a break, since late seats would otherwise lose up to five turns.
rule-numbers = Where the numbers come from
rule-numbers-text = Many numbers printed in the real game are not public. Each table of a component set says how far it can be trusted, and a mark on a table’s title holds for all of its numbers. Where your box differs, the box is right.

## Tables

figures-slots = The action slots
figures-levels = Factory levels
figures-influence = The highest tile that goods buy
figures-regions = Bonus for each tile placed
figures-tracks = The tracks, step by step
figures-contracts = Contracts
figures-factories = Factories
figures-scoring = Points in each region
figures-achievements = Achievements
figures-counts = By the number of players
figures-origins = This set
figures-head-level = Level
figures-head-goods = Goods
figures-head-knowledge = Knowledge
figures-head-coal = Coal
figures-head-tiles = Tile for 1/2/3 goods
figures-head-contract = No.
figures-head-needs = Needs
figures-head-gain = Gives
figures-head-scoring = Scoring
figures-head-achievement = Name
figures-head-unit = Counts
figures-head-printed = Printed
figures-scoring-1 = After round 2
figures-scoring-2 = After round 4
figures-scoring-3 = After round 8
figures-count-players = Players
figures-count-workers = Workers of each colour
figures-count-rows = Waiting rows × workers
figures-count-removed = Reward tiles removed, of each multiplier
figures-count-city = Tiles in a city
figures-count-spaces = Trains and ships in a region
part-start = starting stock
part-prices = prices
part-slots = action slots
part-levels = factory levels
part-influence = influence tiles
part-tracks = tracks
part-transport = trains and ships
part-scoring = scoring points
part-rewards = reward tiles
part-achievements = achievements
part-foreign = foreign numbers
part-regions = regions
part-city-tiles = city tiles
part-contracts = contracts
part-factories = factory abilities

## The aid

aid-title = Nippon on one page
aid-goal = Build factories, make goods, sell them at home and abroad. Most points win.
aid-turn = Your turn
aid-turn-text =
    _Either_ take a worker from a slot and do one of its actions (you hold at most 6), _or_ consolidate.
    Before or after, as often as you like: one step on any track for { $advance } [blueprints] { $advance ->
        [one] blueprint
       *[other] blueprints
    }.
aid-invest = { $factory } yen: one factory, of a good that is new to you. Pay 1 blueprint for each missing knowledge.
aid-produce = Run 1–3 factories. Each burns its coal and makes 1 good, plus its machines. It holds { $storage }.
aid-market = Place 1–3 tiles in _one region_, each for 1–3 of its space’s good, and take the bonus each time. To replace a tile, play a higher one. A city holds one tile per player; when it is full, beat its lowest.
aid-machinery = 1–3 machines at { $machine } yen. Each is +1 good a run, up to +2 on a factory.
aid-knowledge = { $steps } yen for 1 / 2 / 3 steps. Needed for better factories.
aid-mine = { $steps } yen for 1 / 2 / 3 steps. More coal in each budget.
aid-trains = 1–3 at { $train } yen, in different regions.{ aid-income }
aid-ships = 1–3 at { $ship } yen, in different regions.{ aid-income } A region holds { $spaces } trains and ships with 2 / 3 / 4 players.
aid-income =
    { $incomeSteps ->
        [0] {""}
       *[other] {" "}Income +1 with no. { $incomeAt }.
    }
aid-export = Fulfil 1–3 contracts. Pay each number on a contract in a different good.
aid-consolidating = Consolidating
aid-consolidating-text =
    _1. Budget._ Discard yen and coal. Take what your income and mine tracks show.
    _2. Reward._ 3 / 4 / 5 / 6 workers reach [x2] [x3] [x4] [x5]. Take a tile and its bonus; put it on a free achievement.
    _3. Wages._ { $wage } yen for each _colour_ of worker, or lose { $unpaid } { $unpaid ->
        [one] point
       *[other] points
    } if unpaid. Workers go back into the bag.
aid-rounds = Rounds
aid-rounds-text =
    An empty slot takes the top waiting row. { $round-end ->
        [empty-slot] If no row is left for it,
       *[last-row] When the last row has moved,
    } refill all slots and rows: the round ends. Rounds 6, 7 and 8 are one turn each per player.
aid-scoring = Scoring the regions
aid-scoring-text =
    _Influence:_ your tiles, +{ $trainInfluence } a train if you have a tile there. The foreign companies count the empty spaces and take a place too. Ties share their places’ points, rounded down.
    _Ships:_ { $shipPoints } { $shipPoints ->
        [one] point
       *[other] points
    } each where you are first or second.
aid-end = The end
aid-end-text =
    After the third scoring everybody consolidates once more{ $final-reward ->
        [no] , without a reward tile
       *[yes] {""}
    }. Each achievement then scores its units × its tile, or × its printed number.

## The checklist

setup-title = Set-up for { $players } players
setup-group-table = On the table
setup-group-player = Each player
setup-group-remember = Tell everybody
setup-cities = Shuffle the { $cityTiles } _city tiles_. Lay one on each of the 8 cities, turned at random, and put any others away.
setup-factories = Lay out the _factories_ face up, sorted by good: { $factories } in all.
setup-rewards =
    Sort the _reward tiles_ by multiplier, ×2 to ×5. { $removed ->
        [0] Use them all.
       *[other] Remove _{ $removed } of each multiplier_ at random.
    } { $extra ->
        [0] There are no extra tiles.
        [one] Keep the { $extra } extra ×2 tile beside them.
       *[other] Keep the { $extra } extra ×2 tiles beside them.
    }
setup-bag = Put _{ $workers } workers of each colour_ into the bag, in all six colours.
setup-workers = Draw _{ $slotSize } workers_ for each of the { $slots } action slots. Then fill _{ $rows } waiting rows_ with _{ $rowSize } workers_ each.
setup-supply = Keep yen, coal, blueprints, goods and machines within reach. Start the round marker on round 1.
setup-stock = Take [yen] yen: _{ $yen }_, [coal] coal: _{ $coal }_, [blueprints] blueprints: _{ $blueprints }_.
setup-pieces =
    Take a board, { $contracts } { $contracts ->
        [one] contract
       *[other] contracts
    }, { $tiles } { $tiles ->
        [one] influence tile
       *[other] influence tiles
    }, { $trains } trains and { $ships } ships.
setup-tracks = Put a marker on the first step of your _income_, _mine_ and _knowledge_ tracks.
setup-order = Choose who begins. In turn order, start on _{ $points } points_.
setup-limits = With { $players } players, a city holds _{ $cityLimit } influence tiles_, and a region has room for _{ $spaces } trains and ships_ in all.

## Abilities

figures-foreign = Cities with foreign values of their own
figures-notes = The owner’s notes
rule-F1 = What a factory can give
rule-F1-text =
    Besides yen, coal, blueprints, points and track steps, a factory can give goods and machines. They go onto that same factory.
    Whatever does not fit there is lost. A machine that does not fit never becomes a spare.
rule-F2 = Abilities that answer an event
rule-F2-text =
    Some factories give their owner something whenever the owner causes an event. You take it at once, so it can pay for a later part of the same action.
    An ability on an action answers once a turn, after the action’s first part. A factory does not answer the investment that builds it.
    An ability on consolidating comes after the wages. What an ability gives never sets off another ability.
rule-F3 = Free trains and ships
rule-F3-text =
    Place free trains, and then free ships, once your action or consolidation is over. Each goes to any region with a free space, and counts towards your income steps.
    You must place them. One is lost only if you have no piece left, or the map has no space.
