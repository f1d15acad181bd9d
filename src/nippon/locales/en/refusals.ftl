refusal-too-often = One action does this at most three times.
refusal-too-dear = That costs { $price } yen. You have { $yen }.
refusal-no-factory = You have no { $good } factory.
refusal-no-goods = You have no goods. Produce some first.
refusal-few-blueprints = An advance costs { $price } blueprints. You have { $blueprints }.
refusal-track-at-end = Your { $track } track is at its last step.
refusal-no-such-factory = This component set has no { $factory }.
refusal-factory-taken = { $factory } already belongs to P{ $seat }.
refusal-second-factory = You already have a { $good } factory, and may own only one for each good.
refusal-little-knowledge = { $factory } needs knowledge { $needs }. You have { $knowledge }, and { $blueprints ->
        [one] 1 blueprint
       *[other] { $blueprints } blueprints
    }.
refusal-nothing-to-buy = No factory that you may still own is in reach of knowledge { $knowledge } and { $blueprints ->
        [one] 1 blueprint
       *[other] { $blueprints } blueprints
    }.
refusal-ran-already = Your { $good } factory has already run in this turn.
refusal-factory-full = Your { $good } factory is full: it holds { $storage } goods.
refusal-little-coal = Your { $good } factory needs { $needs } coal. You have { $coal }.
refusal-no-factories = You have no factory to run. Invest in one first.
refusal-nothing-to-run = Each of your factories is full or needs more than your { $coal } coal.
refusal-other-region = All tiles of one action go in one region: this time, { $region }.
refusal-no-such-space = { $city } has no space for { $good }.
refusal-none-of-the-good = You have no { $good } to spend.
refusal-no-tile-fits = To beat the tile on this space takes { $lowest } or more. With { $goods } { $good }, your best is { $highest }.
refusal-city-full = { $city } is full, so a tile for this empty space must beat the city’s lowest, a { $there }. That takes { $lowest } or more, and with your { $good } your best is { $highest }.
refusal-no-tile-low-enough = With { $goods } { $good } you may place a tile up to { $highest }, and you have none that low in hand.
refusal-one-to-three-goods = A tile takes 1 to 3 goods, not { $count }.
refusal-few-goods-for-tile = That spends { $count } { $good }. You have { $goods }.
refusal-tile-not-in-hand = You have no tile { $tile } in hand.
refusal-tile-too-high = With { $count } { $good } you may place a tile up to { $highest }, not { $tile }.
refusal-must-beat-tile = Tile { $tile } does not beat the { $there } on this space. It takes { $lowest } or more.
refusal-must-beat-lowest = { $city } is full, and tile { $tile } does not beat its lowest, { $there }. It takes { $lowest } or more.
refusal-not-the-lowest = The tile that goes home must be the city's lowest, a { $there }. The { $good } space holds no { $there }.
refusal-cannot-bump = Tile { $tile } does not beat your own { $there } on the { $good } space.
refusal-nowhere-to-sell = No space can be taken with your goods and the tiles in your hand.
refusal-best-machine-already = Your { $good } factory already has a +2 machine.
refusal-needless-spare = A machine is kept spare only when no factory has room. Your { $good } factory has.
refusal-one-to-three-steps = You may buy 1 to 3 steps, not { $count }.
refusal-little-room = { $room ->
        [0] Your { $track } track is at its last step.
        [one] Your { $track } track has only 1 step left.
       *[other] Your { $track } track has only { $room } steps left.
    }
refusal-region-twice = Each goes in a different region, and you have just built in this one ({ $region }).
refusal-region-full = All { $spaces } spaces for trains and ships in this region ({ $region }) are taken.
refusal-all-regions-full = In every region, all { $spaces } spaces for trains and ships are taken.
refusal-all-built = You have built all { $built } of them ({ $action }).
refusal-no-such-contract = This component set has no contract { $contract }.
refusal-fulfilled-already = You have already fulfilled { $contract }.
refusal-cannot-fulfil = { $contract } needs { $kinds ->
        [one] 1 kind
       *[other] { $kinds } kinds
    } of goods with at least { $needs } in stock. You have { $have }.
refusal-good-twice = Each number of { $contract } takes a different good, and { $good } has paid one already.
refusal-few-goods-for-contract = { $contract } needs { $needs } { $good }. You have { $goods }.
refusal-needed-later = The rest of { $contract } could not be paid without your { $good }.
refusal-nothing-to-fulfil = Your goods are not enough for any open contract.
refusal-only-consolidate = Round 8 is over. Your last turn must be a consolidation.
refusal-board-full = You hold { $workers } workers, the most allowed. Consolidate to return them.
refusal-not-in-slot = The slot for { $action } holds no { $colour } worker.
refusal-passed-already = You consolidated with no workers in your last turn, and may not again while an action is open to you, such as { $action }.
refusal-out-of-reach = { $workers } workers reach ×{ $reach }, not ×{ $multiplier }.
refusal-reward-gone = No ×{ $multiplier } tile with { $bonus } is left.
refusal-extra-not-due = An extra ×2 is given only when no other reward tile is left.
refusal-achievement-covered = This achievement ({ $achievement }) already has a ×{ $multiplier } tile.
refusal-not-in-bag = The bag holds no more { $colour } workers.
refusal-wrong-draw = This draw is of { $workers ->
        [one] 1 worker
       *[other] { $workers } workers
    }, not { $found }.
refusal-city-tile-gone = That city tile is not among those still to be laid.
refusal-city-goods = { $city } needs four different goods.
refusal-wrong-removal = { $removed ->
        [0] With { $players } players no reward tile is removed.
       *[other] With { $players } players, exactly { $removed } of each multiplier's reward tiles must be removed.
    }
refusal-players = Nippon is for 2 to 4 players, not { $found }.
refusal-names = { $players } players need a list of { $players } names.
refusal-free-due = { $fleet ->
        [trains] { $due ->
            [one] Place your free train first.
           *[other] Place your { $due } free trains first.
        }
       *[ships] { $due ->
            [one] Place your free ship first.
           *[other] Place your { $due } free ships first.
        }
    }
refusal-no-free-due = { $fleet ->
        [trains] No free train is due now.
       *[ships] No free ship is due now.
    } Free pieces come right after the action or consolidation that gives them.
refusal-trains-first = Free trains come before free ships, and you have { $due } to place.
refusal-free-region-full = { $region } is full: it has { $spaces } spaces for trains and ships. Choose another region.
refusal-wrong-free-count = { $fleet ->
        [trains] Free trains
       *[ships] Free ships
    } to place: { $due }, not { $found }. Name a region for each, all in one clause.
refusal-game-over = The game is over.
refusal-setup-due = The set-up is not finished.
refusal-draw-due = { $workers ->
        [one] 1 worker
       *[other] { $workers } workers
    } must be drawn from the bag first.
refusal-no-draw-due = No draw is due now.
refusal-out-of-turn = It is P{ $seat }'s turn.
refusal-only-supposed = This turn is only being tried out: it can be drafted step by step, and has no record.
refusal-action-due = First take a worker for an action, or consolidate.
refusal-second-action = A turn has only one action or consolidation.
refusal-out-of-order = That is no part of this turn's action.
refusal-not-done-once = The action ({ $action }) must be done at least once.
refusal-tile-due = Choose a tile for the space first.
refusal-bump-due = { $city } is full. Say which of its lowest tiles goes home, with “bump” and its good.
refusal-no-bump-due = No tile is bumped here: that happens only for an empty space in a full city.
refusal-goods-due = { $contract } needs { $kinds ->
        [one] 1 kind
       *[other] { $kinds } kinds
    } of goods. You have named { $paid }.
refusal-no-goods-due = No contract is waiting for { $good }: each number takes exactly one good.
refusal-reward-due = With { $workers } workers you must take a reward tile, up to ×{ $reach }.
refusal-no-reward-due = No reward tile is due. It takes a consolidation that gives one, { $workers } or more workers, and a tile in their reach.
refusal-achievement-due = Put the ×{ $multiplier } tile on an achievement that has none.
refusal-no-achievement-due = There is no reward tile to place, or all nine achievements have one.

no-such-step = There is no step { $step }.
no-such-turn = There is no turn { $turn }: { $turns } have been played.
no-such-seat = There is no seat { $seat }.
wrong-type = { $name } must be { $wanted }, not { $found }.
