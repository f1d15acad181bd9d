# Files, records and turns that cannot be read.

at-line = line { $line }
did-you-mean = { $fault } Did you mean "{ $word }"?
line-too-long = A line may have at most { $limit } characters.

## Files

file-missing = There is no such file.
file-is-folder = This is a folder, not a file.
file-unopenable = The file cannot be opened: { $reason }
file-too-large = The file is too large: the limit is { $limit } bytes.
file-encoding = This is not text in UTF-8, UTF-16, CP949 or CP1252. Save the file as UTF-8.
file-not-unicode = The file is not in Unicode, and was read as { $encoding }. If a name looks wrong, save the file as UTF-8.

## Turns

notation-found = Found "{ $found }" in place of { $wanted }.
notation-ends = The text stops short of { $wanted }.
notation-left-over = "{ $found }" does not belong here. Clauses are joined by ";".
notation-one-line = A turn is one line.
notation-no-factory = This set has no factory { $found }. It has: { $allowed }.
notation-no-contract = This set has no contract { $found }. It has: { $allowed }.
wanted-clause = an action, "consolidate" or "advance"
wanted-colour = a worker's colour (black, blue, grey, red, white, yellow)
wanted-good = a good (silk, paper, bento, lens, clock, bulb)
wanted-machine = a factory's good or "spare"
wanted-factory = a factory such as lens-2
wanted-contract = a contract such as c4
wanted-city = a city
wanted-region = a region (north, east, west, south)
wanted-fleet = "trains" or "ships"
wanted-track = a track (income, mine, knowledge)
wanted-bonus = a bonus (blueprints, coal, yen)
wanted-achievement = an achievement
wanted-reward = a reward tile such as "3x yen"
wanted-steps = a whole number of steps
wanted-spent = the number of goods spent
wanted-tile = the tile placed, such as "tile 3"
wanted-seat = a seat such as P1

## Headers

record-empty = The record is empty.
record-not-one = This is not a Nippon record: it does not begin with "nippon 1".
record-version = This record has format { $found }, and this release reads format 1. A newer release may open it.
record-later-revision = This game was played under revision { $found } of the rules, and this release knows them up to revision { $latest }. A newer release may open it.
record-bad-revision = "rules-revision" must be a whole number from 1, not "{ $found }".
record-skipped-line = Line { $line } stands outside the code block and cannot be read as a turn, so it was skipped: "{ $found }".
record-twice = "{ $key }" is given twice. It is also on line { $line }.
record-not-header = "{ $found }" is not a header line of the form "key: value".
record-seat = The seats are P1 to P4; there is no { $found }.
record-no-seat = The header lacks the line "{ $seat }: name". A game has 2 to 4 players, named from P1 on.
record-no-city = The header lacks a "city" line for: { $cities }.
record-city-goods = { $city } needs four different goods. It has: { $found }.
record-option = "{ $key }" must be { $allowed }, not "{ $found }".
record-no-set = The component set "{ $found }" is not built in, and the record does not carry it.
record-bad-set = In the record's component set: { $fault }
record-unknown-key = Line { $line }: the header key "{ $key }" is unknown. It is kept and has no effect.
record-bad-extra = The header line "{ $found }" would not read back as written.
name-empty = A name may not be empty.
name-too-long = A name may have at most { $limit } characters.
name-control = A name may not hold line breaks or control characters.

## A set's own names, and adjustments

notation-ambiguous = In this set "{ $found }" could be { $ids }. Write the id instead.
wanted-adjusted = what to adjust (yen, coal, blueprints, points, income, mine, knowledge, goods or machines)
wanted-adjusted-seat = the player to adjust, as in "P2 adjust: yen +3000"
wanted-sign = + to give or - to take
wanted-amount = an amount
adjust-range = That would leave { $what } at { $found }. It must stay from { $low } to { $high }.
adjust-no-factory = P{ $seat } has no { $good } factory.
adjust-place = Goods and machines need the good of their factory, and nothing else has one.
adjust-over = The game is over, so only points can be adjusted.
adjust-in-turn = An adjustment comes between turns, after any draw that is due.
adjust-limit = A game may have at most { $limit } adjustments.
adjusted-yen = yen
adjusted-coal = coal
adjusted-blueprints = blueprints
adjusted-points = points
adjusted-income = income steps
adjusted-mine = mine steps
adjusted-knowledge = knowledge steps
adjusted-goods = goods
adjusted-machines = machines
adjusted-after = Adjusted after turn { $turn }: { $line }

adjust-other-line = This is not an adjustment, such as "P1 adjust: coal +2".
