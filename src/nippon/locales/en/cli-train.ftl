help-train = Train the bots' network by self-play, or fine-tune it for one component set.
help-train-out = The folder for checkpoints, the best network and the plot. A run found there goes on.
help-train-games = How many games to learn from. 150,000 by default.
help-train-seed = The same seed and number of games give the same run.
train-needs-extra = Training needs PyTorch and Matplotlib. In the project's folder, run: pip install ".[train]"
train-bad-checkpoint = { $file } is not a training checkpoint that this version reads. Choose another --out.
train-other-plan = { $folder } holds a run with --games { $games } --seed { $seed }. Give only --out to go on with it, or choose another --out.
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
help-train-from = Go on from this network file.
help-train-components = Fine-tune the shipped network for this set. It is kept only if it wins its gate match.
help-train-minutes = About how long to fine-tune. 10 by default.
help-train-rate = The highest learning rate.
help-train-shards = How many parts a generation has. Each plays and learns on one worker.
train-minutes-alone = --minutes is for fine-tuning, with --components. Use --games for other runs.
train-from-first-format = { $file } is a network of the first format, which has other features. Bots still play with it, but only its own training folder can go on from it.
train-other-tuning = { $folder } holds a fine-tuning for the set { $set }, with other numbers or options. Give only --out to go on with it, or choose another --out.
train-starting = Training. The first time, the games begin after a minute or two of compiling.
train-no-better = The new network did not clearly beat the one that it began from, so it was not kept.
train-tuned = The tuned network won its gate match. To use it, set NIPPON_NETWORK to { $network }

train-other-start = { $folder } holds a run that began from another network. Leave out --from to go on with it, or choose another --out.
