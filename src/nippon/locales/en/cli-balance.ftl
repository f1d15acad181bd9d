## The command

help-balance = Let a bot play itself, and report which seats, actions and pieces win.
help-balance-details =
    It writes report.html and the data as CSV. With a --versus option it plays a
    second variant, B, on the same deals, and reports the differences.
help-balance-out = The folder for the report. The same command resumes from it.
help-balance-players = How many players.
help-balance-games = How many deals. Each is played freely, and again with forced factories.
help-balance-minutes = Stop before this many minutes of CPU time, all workers together.
help-balance-bot = The built-in bot in every seat.
help-balance-nodes = Positions that master searches in a turn.
help-balance-no-forced = Leave out the games with forced factories.
help-balance-versus-components = Compare with this component set: a shipped set's id, or a TOML file.
help-balance-versus-option = Compare with this value of the option.

balance-bad-minutes = --minutes must be more than 0, and at most { $limit }.
balance-same-variants = The two variants are the same. Give a --versus option that differs from the first variant.
balance-folder-taken = { $folder } already holds a { $file } that is not from a balance run. Choose another folder with --out.
balance-folder-unusable = { $folder } cannot be written to: { $cause }. If one of its files is open in a spreadsheet, close it and run the command again.
balance-other-settings = { $folder } holds a balance run with other settings: { $differences }. Use those settings to resume it, or choose another folder with --out.
balance-damaged-settings = The file balance.json in { $folder } is damaged. Choose another folder with --out.
balance-stopped = Stopped after { $done } of { $games } deals. Run the same command to go on.
balance-out-of-time = The CPU time allowed for { $done } of { $games } deals. Raise --minutes to go on.
balance-written =
    The report on { $games } { $games ->
        [one] deal
       *[other] deals
    } is { $file }, with the CSV files beside it.

## Findings

balance-found-changed = The clearest changes from A to B
balance-found-seat = Seats that do not win an even { $even }%
balance-found-dominant = Dominant: over { $points } points better than the other factories of its level, when forced
balance-found-weak = Weak: over { $points } points worse than the other factories of its level, when forced
balance-found-dead = Dead: used under { $dead }% of the time
balance-found-always = Hardly a choice: used by over { $always }% of the players
balance-found-nothing = Nothing stands out beyond its interval. More games make the intervals narrower.
balance-one-of-actions = action { $name }
balance-one-of-factories = factory { $name }
balance-one-of-contracts = contract { $name }
balance-one-of-achievements = achievement { $name }
balance-one-of-sources = points from { $name }

## The report

balance-title = Nippon balance report
balance-size = Deals: { $deals }. Games: { $games }. { $players } players, each of them the bot { $bot }. Seed { $seed }, { $minutes } CPU minutes. Every figure has its 95% interval, and n is the number of cases behind it.
balance-stand-ins = These tables of { $set } are stand-ins, made up where the printed numbers are not public: { $tables }. Findings about them say nothing about the published game.
balance-unusual = A set here has numbers far from any that the bots trained on. They play it less well, and their mistakes show in the figures.
balance-credit = Made by Nippon { $version }, an unofficial fan project. The board game is by Nuno Bizarro Sentieiro and Paulo Soledade, and is published by What's Your Game?
balance-percent = { $number }%
balance-percentage-points = { $number } pp
balance-span = { $low } to { $high }
balance-no-interval = no interval
balance-no-data = no cases
balance-seat = seat { $seat }
balance-coal = runs on { $count } coal

balance-section-findings = Findings
balance-section-seats = Seats
balance-section-actions = Actions
balance-section-factories = Factories
balance-section-forced = Forced factories
balance-section-contracts = Contracts
balance-section-achievements = Achievements
balance-section-sources = Where points come from
balance-section-length = Game length
balance-section-scores = Scores
balance-section-method = Method

balance-about-seats = The upright line marks no advantage. A lead is a player's points less the mean of the rivals'. A shared win counts as its fraction.
balance-about-actions = Nearly everybody uses most actions, so the last two columns are about keen users: those who used the action more often than their table's mean.
balance-about-factories = What the bots chose to buy. An owner's lead may be the factory's doing, or only show that players who are ahead can afford it.
balance-about-forced = Every deal was played again, and whenever a bot bought a factory, it got a random one of the same level instead. The effect compares drawing this factory with drawing another when this one was on offer, so the buyer's standing plays no part in it. A large owner's lead with no effect marks a factory that leaders happen to buy.
balance-about-contracts = Under each contract stand the goods that it needs, and its gain.
balance-about-achievements = An achievement counts as used when a reward tile lies on it. The other columns are about the players who put one there.
balance-about-sources = The mean of all players, and of the winners.
balance-about-length = All players' turns together, with the last consolidations.
balance-about-scores = The final points, and how far apart they lie.
balance-chart-length = Share of the games, by number of turns
balance-chart-scores = Share of the players, by final points

balance-method-intervals = Intervals are at 95%, and treat a deal as one observation, since the seats of a game are not independent. Those of rates are Wilson's, and the others Student's. About one in twenty misses the truth, so a few figures stand out by chance alone. Where n is under about 30, trust the interval less.
balance-method-users = Only the forced factories show cause and effect. How the users of anything else fare also reflects who is in a position to use it. All other sections count the free games alone.
balance-method-pairs = A and B had the same city tiles and the same random numbers for the bag and the bots. Δ is B less A, paired by deal, and is marked where its interval leaves out zero.
balance-method-bots = These are one bot's games against itself. A piece that it neglects may be good in other hands, and nothing here is measured on people.

balance-seats-win = wins
balance-seats-lead = lead
balance-seats-points = points
balance-actions-times = times a player
balance-actions-used = players who use it
balance-actions-win = keen users' wins
balance-actions-lead = keen users' lead
balance-factories-used = games in which it is bought
balance-factories-round = round of purchase
balance-factories-win = owner's wins
balance-factories-lead = owner's lead
balance-factories-lead-effect = effect on the lead
balance-factories-win-effect = effect on wins
balance-contracts-used = players who fulfil it
balance-contracts-win = their wins
balance-contracts-lead = their lead
balance-achievements-used = players with a tile on it
balance-achievements-tile = their multiplier
balance-achievements-points = their points from it
balance-achievements-win = their wins
balance-achievements-lead = their lead
balance-sources-points = all players
balance-sources-winners = winners
balance-length-mean = mean
balance-scores-mean = points

balance-item-turns = turns a game
balance-item-points = mean score
balance-item-deviation = standard deviation
balance-item-winner = winner's score
balance-item-margin = first less second
balance-item-gap = first less last

help-balance-tune = Change the amounts in the set's stand-in tables towards an even game, and write tuned.toml. Each deal is played with 12 candidates.
help-balance-batch = With --tune, the deals of one generation.
balance-tune-versus = --tune works on one set. Leave out the --versus options.
balance-tune-too-few = --games must be at least --batch, which is { $batch }.
balance-nothing-to-tune = { $set } has no amount to tune. Only tables with source = "stand-in" are changed.
balance-damaged-file = The file { $file } in { $folder } is damaged. Choose another folder with --out.
balance-tuned = Generations: { $generations }. Amounts changed: { $changes }. The set is { $file }. Measure it on new deals with nippon balance --components.
balance-found-opening = One opening: the first factory of seat 1 in over { $opening }% of the games
balance-one-of-openings = factory { $name }
balance-section-openings = Openings
balance-section-totals = Pieces a player
balance-about-openings = The first factory that a player buys, by seat. One that nobody opened with is left out.
balance-about-totals = What a player has at the end.
balance-openings-first-1 = first factory of seat 1
balance-openings-first-2 = of seat 2
balance-openings-first-3 = of seat 3
balance-openings-first-4 = of seat 4
balance-openings-win = openers' wins
balance-openings-lead = openers' lead
balance-totals-mean = mean
balance-item-factories = factories
balance-item-contracts = contracts fulfilled
