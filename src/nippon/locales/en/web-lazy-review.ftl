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
review-units = Choices and luck are in expected points of lead over the rivals: what the turns lost against the best found, and what the draws gave.
review-focus-on = Choose a card to follow one player.
review-focus-off = Choose the card again to see everyone.
review-decisive = The turns that decided it
review-decisive-of = The turns that cost { $name } most
review-hide-better = Hide the better turns
review-no-faults = No turn lost 2 points or more.
review-none-yet = None so far.
review-when = turn { $turn }, round { $round }
review-swing = chance of winning −{ $percent }% against the best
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
drill-number = Drill { $number }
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
