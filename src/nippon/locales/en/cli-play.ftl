# nippon play: its questions, choices and notices.

play-title = Nippon
play-notice = An unofficial fan project. Nippon is by Nuno Bizarro Sentieiro and Paulo Soledade, published by What's Your Game?
play-unusual = This set has numbers far from any that the bots trained on. They play it less well, and hints are rough.
play-stand-ins = Some numbers in the set "{ $id }" are stand-ins, not those of the real box: { $tables }.
play-saving = Saved after every move: { $file }
play-goodbye = Your game is saved. To go on with it: { $command } play "{ $file }"
play-goodbye-over = The record of this game: { $file }
play-news = What happened
play-thinking = { $seat } is thinking
play-draft = So far:
play-keys = A number, or a typed turn. Also: undo, why, scores, factories, help, quit
play-keys-draft = A number, or: back, why, board, help, quit
play-keys-page = Enter shows your choices again.
play-no-number = Type a number from 1 to { $count }.
play-unknown = "{ $found }" is not a choice or a command; "help" lists them.
play-all-open = Nothing is ruled out just now.
play-nothing-back = This turn has no step to take back. "undo" takes back your last turn.
play-nothing-undo = There is no turn to take back yet.
play-undone = Taken back: { $turn }
play-consent = Workers have been drawn since, and the same ones will come again. Does everyone agree to the undo?
play-consent-no = No, play on
play-consent-yes = Yes, everyone agrees
play-bot-failed = { $seat }: { $fault } A random legal turn is played instead.
play-program-replaced = { $seat } was a program, which only the command line may start, so { $bot } takes the seat. To bring it back, name the seats after the record.
play-bot-replaced = This release lacks { $seat }'s bot, so { $bot } takes the seat.
play-save-failed = The game could not be saved to { $file }: { $reason }. Saving is tried again after every move.
play-save-moved = Something else changed the saved file, so this game is now saved as { $file }
play-save-backup = Saving rewrites the record without its comments, so your original is kept as { $file }
play-unsaved = The game could not be saved. Copy this record into a .nippon file to go on with it:
play-nothing-saved = There is no unfinished game in the usual folder. For one saved elsewhere, give its file: "nippon play FILE".
play-file-exists = { $file } already exists. Add --resume to go on with it, or choose another name.
play-two-files = A resumed game is saved in its own record, so --save cannot name another file.
play-settled = A saved game keeps its number of players, its components and its options.
play-seat-count = The record has { $players } players, but the command names { $given }.
play-too-many = { $given } seats are named, but there is room for { $players }.

seat-you = You
seat-player = Player { $number }
seat-program = Program
seat-misspelt = There is no bot "{ $found }". Did you mean "{ $bot }"? For a person of that name, write human:{ $found }

start-question = What would you like to play? (Enter picks 1)
start-resume = Go on with the last game
start-saved =
    { $file }, after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
start-bots =
    You against { $count } { $count ->
        [one] bot
       *[other] bots
    }
start-custom = Choose each seat
start-custom-about = friends at this keyboard, other bots
start-how-many = How many players?
start-players = { $count } players
start-who = Who plays { $seat }?
start-person = a person
start-bot = bot
start-name = The name? (Enter: { $name })

## The question of each moment

ask-turn = take a worker for an action, or consolidate
ask-worker = { $action }, with which worker?
ask-invest = which factory?
ask-produce = which factory runs?
ask-market = which space?
ask-tile = which tile, for how many goods?
ask-bump = the city is full: which tile goes home?
ask-machinery = where does the machine go?
ask-climb = how many steps?
ask-transport = in which region?
ask-export = which contract?
ask-pay = which good pays the contract's next number?
ask-reward = which reward tile?
ask-achievement = on which achievement?
ask-more = more, or end the turn?
ask-after = end the turn?

choice-about-invest = build a factory for { $price } yen
choice-about-produce = spend coal to make goods
choice-about-market = spend goods to place influence tiles
choice-about-machinery = more goods from a factory, { $price } yen a machine
choice-about-knowledge = reach better factories, from { $price } yen
choice-about-mine = more coal at each consolidation, from { $price } yen
choice-about-trains = influence where you have a tile, { $price } yen each
choice-about-ships = points where you rank high, { $price } yen each
choice-about-export = spend goods to fulfil contracts

choice-advance = advance { $track }
choice-free-trains = free train: { $region }
choice-free-ships = free ship: { $region }
choice-end = end the turn
choice-end-key = or press Enter
choice-tile = tile { $tile } for { $count }
choice-climb =
    { $count } { $count ->
        [one] step
       *[other] steps
    }
choice-mine-value = coal from { $before } to { $after }
choice-knowledge-value = knowledge from { $before } to { $after }
choice-contract =
    { $kinds ->
        [1] { $needs } of one good
       *[other] { $needs } of different goods
    } for { $gain }
choice-same-wages = wages stay at { $wages } yen
choice-more-wages = a new colour: wages rise to { $wages } yen
choice-unpaid-wages = a new colour: your income would not cover the wages (-{ $points } points)
choice-empty-space = empty, covers foreign { $foreign }
choice-their-tile = has a { $tile } here
choice-achievement = { $units } × { $multiplier } = { $points } points now ({ $unit })
outlook-budget = start afresh with { $yen } yen and { $coal } coal
outlook-wages = wages { $wages }
outlook-unpaid = unpaid wages -{ $points } points
outlook-reward = a reward up to ×{ $multiplier }
outlook-no-reward = no reward

## The tables of a component set

play-table-start = starting stock
play-table-prices = prices
play-table-slots = action slots
play-table-levels = factory levels
play-table-influence = influence tiles
play-table-tracks = tracks
play-table-transport = trains and ships
play-table-scoring = scoring points
play-table-rewards = reward tiles
play-table-achievements = achievements
play-table-foreign = foreign values
play-table-regions = regions
play-table-city-tiles = city tiles
play-table-contracts = contracts
play-table-factories = factories

## Help

play-help-title = How to play
play-help-turn =
    Build factories, produce goods, and sell them for influence in the regions or abroad by contract. The regions are scored after rounds 2, 4 and 8, and achievements at the end. Most points win.
    On your turn, take a worker and do an action of its slot, or consolidate: swap your yen and coal for a new budget, take a reward tile if you have 3 workers or more, and pay a wage for each colour among them.
play-help-commands =
    3, or a name = pick that choice
    back (b) = take back one choice of this turn
    undo (u) = take back this turn so far, or else your last turn
    why (w) = why the other choices are closed
    board = draw the position again
    scores (s) = the next scoring, and the score if the game ended now
    factories (f), contracts = what each one needs and gives
    achievements (a), tracks (t) = what they are worth
    log (l) = the last turns
    quit (q) = leave; the game is saved, with Ctrl-C too
play-help-typing = Or type a whole turn, with the colour of the worker before the colon:
play-help-examples =
    invest red: lens-2
    produce blue: silk lens
    market grey: tokyo silk 2 tile 2, yokohama lens 1 tile 3
    machinery white: silk silk spare
    advance income; knowledge black: 2
    trains yellow: north east
    export red: c4 silk lens, c1 paper
    consolidate: 3x yen on ships
    invest red: paper-2; free ships: west
play-help-board = On the board, a marked round is followed by a scoring. An influence line gives each company's influence and what it would score. A track shows its value, then its step. "lens-2 3/4 +1" is a factory with 3 goods and a +1 machine.

outlook-then = then a factory gives { $gain }

ask-free = where does the free piece go?
