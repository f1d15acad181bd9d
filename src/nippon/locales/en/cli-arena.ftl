help-arena = Play many games between bots, with the seats rotated, and compare them.
help-arena-details =
    A BOT is one of:
      greedy                a built-in bot
      master@0.025          with its own seconds a turn
      master@2000n          with its own nodes a turn
      "exec:python bot.py"  a program in any language (exec@2:... gives it 2 s)
      py:module:name        a Python function
help-arena-bots = Two bots or more. More bots than seats play a round robin, and are rated.
help-arena-players = Seats in a game, 2 to 4. Without it, as many as there are bots, up to 4.
help-arena-games = How many games. Raise it to make a saved match longer.
help-arena-seed = The same seed gives the same deals. Without it, a new one.
help-arena-seconds = Thinking time for a turn.
help-arena-nodes = Positions that a built-in bot searches in a turn, in place of a time. Games then repeat exactly.
help-arena-threads = Threads that each bot thinks on.
help-arena-out = Write each game's record here. The same command resumes from it.
help-arena-json = Print the results as one line of JSON.
help-arena-components = Play with this component set: a shipped set's id, or a TOML file.
help-arena-sets = A component set: a shipped set's id, a TOML file, a folder of them, or plausible:N for N generated sets. Repeat it to play over several sets.
help-arena-workers = Games at a time. Without it, as many as the cores allow.
help-arena-cluster = Play on the Dask scheduler at this address.

arena-bot-count = The arena takes 2 to { $limit } bots, not { $count }. Put a command with spaces in quotes: "exec:python bot.py".
arena-too-few-bots = { $players } seats need at least { $players } bots, not { $count }. A bot may be named more than once.
arena-no-sets = The folder { $folder } holds no .toml file.
arena-too-many-sets = A match takes at most { $limit } component sets.
arena-bad-seconds = --seconds must be more than 0, and at most { $limit }.
arena-workers-or-cluster = --workers is for this machine; a cluster has its own workers. Give only one of the two.
arena-unknown-bot = There is no bot "{ $bot }". The bots are: { $known }.
arena-misspelt-bot = There is no bot "{ $bot }". Did you mean "{ $nearest }"? The bots are: { $known }.
arena-budget-form = "{ $bot }": after @ come seconds above 0, as in master@0.5, or nodes, as in master@2000n.
arena-exec-form = "{ $bot }": write a program as exec:COMMAND, or as exec@SECONDS:COMMAND.
arena-py-form = "{ $bot }": write a Python function as py:MODULE:NAME, such as py:my_bot:choose.
arena-open-quote = A quote is not closed in this command: { $command }
arena-no-program = The program "{ $program }" was not found, or cannot be run. A script needs its interpreter: "exec:python bot.py".
arena-no-policy = "{ $policy }" could not be loaded: { $error }
arena-folder-taken = { $folder } holds games, but no arena.json that says how they were played. Choose another folder.
arena-folder-unusable = { $folder } cannot be used for the records: { $cause }
arena-other-settings = { $folder } holds a match with other settings: { $differences }. Use those settings to resume it, or choose another folder.
arena-difference = { $setting } was { $was } and is now { $now }
arena-newer-format = { $folder } was written by a newer Nippon. Update Nippon, or choose another folder.
arena-damaged-settings = The file arena.json in { $folder } is damaged. Choose another folder.

arena-resuming = Resuming: { $done } of { $games } games are already played.
arena-games = Games
arena-progress = Played { $done } of { $games } games.
arena-fault = Game { $game }, turn { $turn }, P{ $seat } ({ $bot }) was replaced by a random legal turn: { $fault }
arena-stopped = Stopped after { $done } of { $games } games.
arena-stopped-saved = They are saved in { $folder }: run the same command to go on.
arena-stopped-unsaved = With --out, a match is saved and can be resumed.
arena-title =
    { $games } { $games ->
        [one] game
       *[other] games
    }, seed { $seed }. An even share of the wins is { $share }.
arena-bot = bot
arena-win-rate = wins
arena-interval = 95% interval
arena-points = points
arena-set = set
arena-played = games
arena-rating = Elo
arena-from-to = { $low } to { $high }
arena-no-ratings = The bots were not rated. { $advice }
arena-time = ms/turn
arena-replaced =
    { $bot }: { $count } { $count ->
        [one] turn was
       *[other] turns were
    } replaced after a fault.

lab-network = The levels played with the network { $network }.
