# What the rules search also answers to. None of it is shown, and all of it is model-labelled.

# Words of a question that say nothing about its subject.
search-skip =
    a about all allowed am an and any are as at be by can cannot could did do does go goes explain for from get
    happen happens has have how i if in is it its many may me mean means much must my no not of on or our
    please rule rules s should t that the their there this to use we what when where which who why will
    with work works would you your
# Endings that grammar adds to a word. English ones are left to the stemmer.
search-endings = { "" }
# On each line: the reference's word, and others for the same thing.
search-same =
    worker: meeple, pawn, labourer, laborer, employee, staff
    colour: color
    bonus: bonuses
    yen: money, cash, coin, fund, currency
    points: vp, vps, pts, prestige
    train: railway, railroad, rail, locomotive
    ship: boat, steamship, vessel, fleet
    factory: plant, mill
    goods: product, cube, resource, merchandise, commodity
    machine: machinery, gear, cog, automation, mechanisation, mechanization
    blueprint: plan, schematic
    knowledge: research, science, tech, technology, education
    mine: colliery
    wage: salary, upkeep, payroll, maintenance
    consolidate: merge, merger, reorganise, reorganize
    contract: mission, quest
    achievement: objective, milestone
    region: area, province, territory, district, zone
    city: town
    foreign: foreigner, neutral, dummy, overseas, npc
    bag: sack, pouch
    gold: golden
    tie: tied, deadlock
    row: queue
    ability: perk, power, skill
    fulfil: fulfill, complete
    beat: bump, displace, overbuild, outbid, kick, evict, overwrite
    restock: replenish, reload
    cost: price, expensive
    limit: maximum, max, cap, capacity
    last: final
    start: initial, begin, opening
    player: people, person
    rival: opponent, enemy
    throw: discard

## For each rule: what people call it, or ask of it.

search-goal = goal, aim, overview, summary, introduction, how to play, how to win, points, victory points, getting points, basics
search-T1 = turn, turn order, turn structure, player order, clockwise, sequence of play, actions per turn, two actions
search-T2 = worker, action, action slot, action space, choosing an action, worker placement, pick a worker, worker limit, full board
search-T3 = blueprint, advance, free action, extra action, bonus action, spend blueprints, trade blueprints, exchange blueprints, convert blueprints
search-T4 = pass, skip a turn, do nothing, consolidate twice, consolidate again, stall, mandatory action, compulsory, forced
search-T5 = limit, storage, warehouse, store goods, goods fit, hold goods, goods limit, overflow, top of the track, excess, too many goods
search-A1 = invest, factory, build, buy a factory, factory cost, factory level, missing knowledge, enough knowledge, knowledge requirement, duplicate factory, same factory, two factories, own factories, industry
search-A2 = produce, production, goods, make goods, manufacture, run a factory, coal, coal cost, fuel, output
search-A3 = market, local market, domestic market, sell, sale, sell goods, deliver, influence tile, place influence, beat, replace a tile, remove a tile, full city, city limit, region bonus, demand
search-A4 = machine, machine cost, upgrade, upgrade a factory, improve a factory, spare machine, move a machine, increase production
search-A5 = knowledge, mine, coal, coal mine, coal track, more coal, track, income, income track, raise income, increase income, more yen, capital, star, step cost, buy knowledge, raise knowledge, buy steps
search-A6 = train, ship, buy a train, buy a ship, transport, train cost, ship cost, build a train, build a ship, train limit, ship limit
search-A7 = export, contract, fulfil a contract, sell abroad, trade
search-C1 = consolidate, budget, yen, income, reset, rest, refresh, out of yen, broke, leftover yen, leftover coal, keep yen, keep coal, carry over, coal
search-C2 = reward, reward tile, emperor, imperial reward, multiplier, bonus tile, 2x, 3x, 4x, 5x, x2, x3, x4, x5
search-C3 = place a reward tile, put a reward tile, place a multiplier, move a multiplier, move a reward tile
search-C4 = wage, pay workers, worker cost, colour, worker colour, cannot pay, afford, unpaid, penalty, debt, lose points, negative points, negative score, minus points, return workers, feed workers
search-B1 = empty slot, waiting row, no workers left, refill a slot
search-B2 = restock, refill, refill workers, round end, end of round, new round, next round, round marker, refill the board
search-B3 = bag, empty bag, not enough workers, out of workers, shortage
search-B4 = draw, draw workers, random, luck
search-B5 = round, number of rounds, gold round, last round, last turns, game length, how long, duration, end of game, game end trigger
search-R1 = influence, count influence, train influence, train bonus, train effect, control
search-R2 = foreign, foreign companies, foreign influence, printed numbers, empty spaces, city numbers
search-R3 = scoring, score, region, region scoring, interim scoring, points, victory points, majority, region control, rank, first place, second place, third place, tie, region tie, split points, share points, influence tie, equal influence, same influence, midgame, mid-game scoring
search-R4 = ship points, ship scoring, ship bonus, ship effect, ship victory points
search-E1 = end, end of game, game end, game over, endgame, finish, last scoring
search-E2 = last consolidation, last turn, end of game
search-E3 = achievement, end game scoring, end game bonus, end bonus, game bonus, last scoring, end of game, star, unit, yen achievement, yen points, leftover yen points, endgame scoring, endgame bonus
search-E4 = win, winner, who wins, victory, victory condition, tiebreak, tiebreaker, tie break, tie breaker, tie at the end, same score, same points, shared victory, draw, end of game
search-S1 = setup, set up, preparation, start, starting yen, starting goods, starting points, first player, start player, who starts, who is first, components
search-S2 = city, city tile, map, board setup, city setup
search-S3 = reward setup, remove reward tiles, number of reward tiles
search-S4 = worker setup, number of workers, player count, number of players, two players, 2 players, three players, 3 players, four players, 4 players
search-S5 = hidden information, open information, secret, public, supply, supply limit, unlimited
search-abilities = ability, factory ability, special ability, factory effect, factory bonus, list of factories, discount
search-options = option, variant, house rule, optional, alternative, round-end, last-row, empty-slot, final-reward
search-readings = reading, interpretation, errata, difference, faq
search-numbers = stand-in, likely, asterisk, mark, source, unconfirmed, real box, made up

search-F1 = factory gain, factory gives, free machine, free goods
search-F2 = trigger, triggered ability, each time, whenever
search-F3 = free piece, bonus piece
