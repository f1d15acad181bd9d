# Faults in a component set.

set-fault = { $place }: { $problem }
set-item = { $place }, item { $number }
set-missing = This is required, and is missing.
set-not-shipped = "{ $found }" is not a shipped set. The shipped sets are: { $allowed }.
set-neither-file-nor-shipped = There is no such file, and no shipped set has this id. The shipped sets are: { $allowed }.
set-unknown-key = There is no such key. Allowed here: { $allowed }.
set-whole = Must be a whole number from { $low } to { $high }, not { $found }.
set-word = Must be { $allowed }, not { $found }.
set-list = Must be a list in square brackets, not { $found }.
set-table = Must be a table of keys and values, not { $found }.
set-length = Must have { $low } items, not { $found }.
set-length-between = Must have { $low } to { $high } items, not { $found }.
set-falls = The numbers may not fall, but { $after } follows { $before }.
set-not-rising = Each number must be above the one before, but { $after } follows { $before }.
set-repeated = The goods must all differ, but { $word } is there twice.
set-action-once = Each action must be on exactly one slot, but { $action } is on { $count }.
set-star = A star must be on a step from 0 to { $last }, not { $found }.
set-cities = The map is fixed: this region's cities are "{ $first }" and "{ $second }", in that order.
set-id = Must be a name in quotes (the form adds them), of 1 to { $limit } letters, digits, spaces and . , & ( ) ' -, not { $found }.
set-endless = The first step must give at least a machine's price, { $machine } yen, not { $found }. Otherwise a game might never end.
set-loop = The event "{ $event }" may not give "{ $piece }", since that could cause it again and again. Choose another event or another gain.
set-syntax = This is not valid TOML: { $found } (Write numbers without commas, put words in quotes, and close every bracket.)
set-twice = A key or table is given twice: { $found }
set-nesting = Lists and tables may be nested at most { $limit } deep.
set-text = Must be one line of text in quotes, of at most { $limit } characters, not { $found }.

## Values that are legal but odd

set-odd-high = { $found } is many times { $usual }, which is usual for such a value in this set. Is there a digit too many?
set-odd-low = { $found } is far below { $usual }, which is usual for such a value in this set. Is a digit missing?
set-odd-coins = { $found } yen is not a round sum. Yen are entered in full, such as 5000.
set-odd-falls = { $after } follows { $before }, though these numbers usually rise.
set-odd-place = This place gets { $found } points, more than the place above it.
set-odd-twin = This is exactly the same as { $other }.
set-odd-name = "{ $name }" is also the name or the id of another piece ({ $other }). The table shows it, but a typed record cannot use it for this one.

set-odd-comment = "{ $name }" has a #, which begins a comment in a record. A typed record must use the id for this piece.
set-odd-need = A factory holds { $storage } goods, so nobody can fulfil this contract.
set-odd-unusual = These numbers are far from any that the bots trained on. They still play, but hints and reviews will be rough.
