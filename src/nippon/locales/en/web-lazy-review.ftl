# The replay, the review and drills.

## The replay

replay-start = The start of the game
replay-how =
    { POINTER() ->
        [touch] The buttons step a turn at a time. Or drag along the strip.
       *[mouse] ← and → step a turn, Page Up and Page Down a round, [ and ] to a mistake. Or drag along the strip.
    }
replay-position = Position
replay-place = Turn { $turn } of { $total }
replay-first =
    { POINTER() ->
        [touch] To the start
       *[mouse] To the start (Home)
    }
replay-previous =
    { POINTER() ->
        [touch] Previous turn
       *[mouse] Previous turn (←)
    }
replay-next =
    { POINTER() ->
        [touch] Next turn
       *[mouse] Next turn (→)
    }
replay-last =
    { POINTER() ->
        [touch] To the end
       *[mouse] To the end (End)
    }
replay-next-fault =
    { POINTER() ->
        [touch] Next mistake
       *[mouse] Next mistake (])
    }
replay-to-game = Back to the game
replay-play-on = Play on from here
replay-play-on-about = A new game begins after turn { $turn }, with fresh draws from the bag. This one stays as it is.
replay-play-on-better = A new game begins with the better turn in place of turn { $turn }, and with fresh draws from the bag. This one stays as it is.
replay-fork-title = (from turn { $turn })

## The review

review = Review
review-running = Judging each turn. You may leave: it goes on, and is kept.
review-chances = Chance of winning
review-chart-loss = Loss
review-chart-how =
    { POINTER() ->
        [touch] Touch the chart to read a turn. Dots are mistakes, and gold lines are scorings.
       *[mouse] Point at the chart to read a turn. Dots are mistakes, and gold lines are scorings.
    }
review-choices = Choices
review-bag = Luck of the bag
review-luck-here = Luck
review-units = Both are in expected points of lead. Choices is what was lost against the best turns. Luck is what the draws added or took.
review-focus-on = Choose a card to follow one player.
review-focus-off = Choose the card again to see everyone.
review-decisive = The turns that decided it
review-decisive-of = The turns that cost { $name } most
review-hide-better = Hide the better turns
review-no-faults = No turn lost 2 points or more.
review-none-yet = None so far.
review-when = turn { $turn }, round { $round }
review-played = Played
review-better-turn = Better
review-see = See the table
review-retry = Try again
review-retry-mistakes = Learn from my mistakes
review-show-better = Better turn
review-show-played = Played turn
review-sources = Where the points came from
review-master = Master
review-master-about = The small figures are the difference from Master’s average in { $games } games of { $players } Masters.
review-no-master = Master’s averages are for the standard components, so this game has none to compare with.
review-not-over = These are the points so far. Master’s averages appear once the game is over.
review-every-turn = Every turn

## Drills

drills-shipped = Find the best turn
drills-shipped-about = Positions from games between bots, where a deep search finds one idea clearly best. Any turn that is nearly as good counts. The answers are model-labelled: the search chose them, and no person has checked them.
drills-mine = Your own mistakes
drills-mine-about = From the games that you have reviewed.
drills-mine-none = Review one of your games, and its mistakes will wait for you here.
drills-solved = { $count } of { $total } solved
drills-start = Start
drills-go-on = Go on
drills-tile = R{ $round } · { $players } seats
drills-mistake = { $name }, turn { $turn }
drills-is-solved = Solved
drills-is-tried = Tried
drill-again-title = Turn { $turn } again
drill-task = Find the best turn for { $name }
drill-then = In the game:
drill-then-lost = In the game this lost { $loss } points:
drill-judging = Weighing your turn…
drill-right = That is the best turn.
drill-nearly = That is nearly as good as the best.
drill-within = Only { $loss } points behind it.
drill-wrong = There is a better turn.
drill-right-idea = Right idea, but it can be done better.
drill-loses = Yours loses { $loss } points. Try another.
drill-best = The best turn
drill-nudge = Hint
drill-solution = Solution
drill-show-best = Show the best turn
drill-solved = Solved
drill-solution-shown = The solution is on the table
drill-restart = Once more
drill-next = Next
drill-to-review = To the review

study-tab-drills = Drills
study-tab-studies = Analysis
study-tab-openings = Openings
lines-played = Played line
lines-better = Better line
review-chance-given = Chance of winning: { $before } → { $after }
review-outdated = An older network made this review, without lines or causes.
review-again = Judge it again
drill-against-second = The next best idea falls short:
drill-against-played = What was played fell short:
drills-next = Next drill
drills-practise = Practise
drills-how = The next one is picked to suit you, and one that you miss comes back at growing intervals.
drills-own = Drills for my box
drills-own-about = On a computer, “./run study drills --components my-box.toml” finds drills for your own set. Add its file here.
drills-older = Drills of the earlier set, standard-1
analysis = Analysis board
analysis-about = Move for any seat, try variations, and see the best turns. You can also open it from any turn of a game’s replay.
analysis-resume = Go on where I left off
analysis-deal = New deal for { $count }
analysis-import = Open a study or a record
analysis-mine = My studies
analysis-none = None yet. Save one from the analysis board.
analysis-untitled = Untitled study
analysis-size = Turns: { $turns }. Chapters: { $chapters }
analysis-delete-title = Delete this study?
analysis-delete-about = “{ $name }” will be gone unless you have exported it.
analysis-best = Best turns
analysis-turns = Variations
analysis-notes = Notes
analysis-add-line = Play this turn, and add its expected line
analysis-deepening = Searching deeper: { $depth } of { $most }
analysis-depth = Depth { $depth } of { $most }. Figures are the mover’s expected lead.
analysis-deeper = Deeper
analysis-promote = Make main
analysis-delete = Delete from here
analysis-undo = Undo
analysis-reroll = Draw again
analysis-choose-draw = Choose the draw
analysis-comment = A comment on this position
analysis-ring = Ring
analysis-arrow = Arrow
analysis-ring-how = Touch a piece to ring it, and again to take the ring off.
analysis-arrow-how = Touch where the arrow starts. Drawing it again removes it.
analysis-arrow-to = Now touch where it points.
analysis-chapter = A chapter begins here: its title
analysis-chapters = Chapters
analysis-find = Find this one: a lesson stops before this turn
analysis-study = Study
analysis-study-about = A study keeps the variations, comments and marks, and carries its component set. Presenting shows it to a room, chapter by chapter.
analysis-saved = Saved.
analysis-unsaved = Not saved yet. This browser keeps it until you open another position.
analysis-save-copy = Save a copy
analysis-teach = Present
analysis-found = That is it!
analysis-not-that = Not that one. Try again, or press Next to see the answer.
openings-seat = Seat
openings-turn = Own turn { $number }
openings-share = Played
openings-wins = Wins
openings-points = Points
openings-own = Won in my games
openings-about = Model-labelled: { $games } games of Master ({ $network }) against itself. Master picks a move when the deal suits it, so a high win rate does not prove that the move is better, least of all over few games.
challenges-about = Set positions with a goal, against bots. Each takes a few turns, is unrated, and has a stored game that meets it.
challenges-size = About { $turns } turns, against { $level } bots
challenges-solution = A solution
profile-rating = Rating
profile-unrated = Finish a rated game to get a rating.
profile-rating-about = Rated games: { $games }. The nearest level is { $level }.
profile-scale = The scale is our own: it is set by how our eight bots fare against one another, and compares with no other rating.
profile-ladder = Touch a level to play a rated game against three of it. A tick marks one that you have beaten.
profile-beaten = beaten
profile-progress = Progress
profile-drills = { $solved } solved, { $due } due again
profile-games = Finished games
profile-device = Add another device
profile-device-about = Open this on your other device within ten minutes. It works once. That device gets all your games and seats, so show it to nobody else.
insights = Insights
insights-too-few = Too few games to say: insights need { $needed } finished and reviewed games, and you have { $reviewed }.
insights-review = Review another game
insights-mistakes = The costliest mistakes in your last { $count } reviewed games
insights-cost = Costs { $loss } points a game. Turns in all: { $turns }.
insights-worst = My worst
insights-chapter = Chapter
insights-loss = Points lost a turn, game by game
insights-sources = Points by source, against Master’s
insights-source = You { $own }, Master { $master }
theme-region = Regions
theme-region-advice = Look for the place that one tile or train would change.
theme-scoring = The last turn before a scoring
theme-scoring-advice = Count how many turns you have before the scoring.
theme-wages = Wages
theme-wages-advice = Prefer a colour that you already have.
theme-achievement = Achievements
theme-achievement-advice = Put high tiles on what you will have most of, and then build that up.
theme-waste = Waste
theme-waste-advice = Spend your yen and coal before you consolidate.
theme-production = Production
theme-production-advice = Run several factories in one action, with machines on them.
theme-factory = Factories
theme-factory-advice = Build the factory that you need before a rival does.
theme-export = Exports
theme-export-advice = Fulfil several contracts in one action.
theme-growth = Tracks
theme-growth-advice = Early steps of income, coal and knowledge pay all game.
theme-other = Mixed
theme-other-advice = Step through the lines in your reviews.

drills-import = Import drills

profile-join = Join
profile-join-title = Is this link from your own device?
profile-join-about = This browser’s games, seats, sets and rating will be joined with those of the device that made it, and both will share them. It cannot be undone. If somebody else sent you the link, cancel.

challenges-solution-how = Press › to follow a game that does it.

analysis-title = The study’s name

openings-games = n = { $count }
