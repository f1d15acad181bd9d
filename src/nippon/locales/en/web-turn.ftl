# What the turn bar and the explanations say of a turn, and taking one back.

prompt-take = Take a worker
prompt-consolidate = No action is open to you: consolidate
turn-action-closed = { $action }: { $reason }
turn-tile-takes = Tile { $tile } takes { $count } { $good }. You have { $goods }.
turn-budget = Budget
turn-forced = With nothing left to choose: { $deeds }.
turn-contract =
    Needs { $kinds ->
        [1] { $needs } of one good
       *[other] { $needs } goods, each number in a different good
    }. Gives { $gain }.

## Taking back

undo-step = Take back your last step
undo-turns =
    Take back { $name }’s turn{ $after ->
        [0] { "" }
        [one] { " " }and the one after it
       *[other] { " " }and the { $after } after it
    }
undo-done =
    { $name }’s turn { $after ->
        [0] was
        [one] and the one after it were
       *[other] and the { $after } after it were
    } taken back{ $adjustments ->
        [0] { "" }
        [one] , with an adjustment
       *[other] , with { $adjustments } adjustments
    }.
undo-cancelled = Your steps were cancelled.
undo-redo = Redo

## Seats and imports

seats-edit = People and bots
seats-about = Any seat can go to a bot, or back to a person. Play goes on from where the game stands.
seats-player = Who plays { $name }
home-import-warnings = The record was read, but please check
home-import-open = Open the game
