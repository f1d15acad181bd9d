help-train = Train the bots' value network by self-play.
help-train-out = The folder for checkpoints, the best network and the plot. A run found there goes on.
help-train-games = How many games to learn from. By default, as many as the shipped network had.
help-train-seed = The same seed and number of games give the same run.
train-needs-extra = Training needs PyTorch and Matplotlib. In the project's folder, run: pip install ".[train]"
train-bad-checkpoint = { $file } is not a training checkpoint that this version reads. Choose another --out.
train-other-plan = { $folder } holds a run with --games { $games } --seed { $seed }. Leave those options out to go on with it, or choose another --out.
train-resuming = Going on from game { $done } of { $games }.
train-gate = After { $done } games, in { $games } each: { $greedy } wins and { $points } points against three greedy, { $best } against three of the best so far. { $passed ->
        [yes] It is the new best.
       *[no] The best stays.
    }
train-done = The best network is { $network }, and the plot is { $plot }.
train-against-greedy = against three greedy
train-against-best = against three of the best so far
train-win-rate = wins, %
train-mean-points = mean points against three greedy
train-games = games played
