# Why a legal turn is not the one that the tutorial asked for.

server-no-lesson = The tutorial has no such chapter or task.
server-no-lesson-set = The tutorial is played on a shipped set: { $allowed }.
miss-action = You chose “{ $chosen }”. A game would allow it, but this task needs “{ $wanted }”.
miss-steps = The task asks for { $steps } on the { $track } track, and that turn climbs { $made }.
miss-colour = A { $taken } worker is a new colour, so your wages would rise from { $before } to { $after } yen. Another { $held } one adds nothing.
miss-factory = That is a { $built } factory. This task needs one that makes { $good }.
miss-ability = Right good, but each { $good } factory has a different ability. Look for the one that the task names.
miss-produce = That turn makes no { $good }. Run the { $good } factory.
miss-space = The { $good } space in { $city } is still empty, so the foreign companies keep its { $foreign } influence.
miss-contract = That is another contract. Choose the one that takes two different goods.
miss-beat = That turn leaves your rival’s tile where it is. Choose the space that it lies on.
miss-advance = That turn spends no blueprints on the { $track } track. Touch the track’s name on your board, before or after your action.
miss-star = Your marker has not reached the star yet.
miss-machine = A machine never moves, and that one did not go on your { $good } factory.
miss-idle-train = You have no tile in the { $region }, so a train there adds no influence.
miss-few-trains = One action may build several, each in a different region. Build { $trains } before you confirm.
miss-idle-ship = You are not first or second in the { $region }, so a ship there would score nothing.
miss-reward = You took a ×{ $taken }, but your workers reach a ×{ $best }.
miss-achievement = That achievement ({ $achievement }) has no whole unit yet. You could plan to fill it later, but this time choose one that has.
miss-lead = That leaves you with { $mine } influence in the { $region }, against { $best }. You need more: a higher tile takes more goods.
miss-finish = That ends on { $points } points, and { $best } are possible. The yen that you hold after this consolidation count too, the tile’s bonus included.
