# What the server says to a browser. `server-CODE` is the refusal with that code.

## Requests

server-no-route = There is nothing at this address.
server-method = This address does not take that kind of request.
server-bad-host = This server does not answer to that name. Use the address that it printed, or start it with --public-url.
server-bad-origin = Only this server's own page may ask that.
server-not-json = The request is not valid JSON.
server-bad-message = The socket does not know that message.
server-field-missing = The request lacks "{ $field }".
server-field-unknown = The request has an unknown field, "{ $field }".
server-field-blank = "{ $field }" must not be blank.
server-field-long = "{ $field }" is too long: its length may be { $limit } at most.
server-field-short = "{ $field }" is too short: its length must be at least { $limit }.
server-field-low = "{ $field }" must be at least { $limit }.
server-field-high = "{ $field }" must be at most { $limit }.
server-field-whole = "{ $field }" must be a whole number.
server-field-choice = "{ $field }" must be one of { $choices }.
server-field-form = "{ $field }" does not have the form that the API describes.

## Imported records

import-title = The title was longer than { $limit } characters, and has been cut.
import-bots = The line "bots: { $found }" was not understood, so every seat is yours. Write it as "P2 easy, P3 master". The bots are { $bots }.
import-colours = The line "colours: { $found }" was not understood. Give each seat a different one of { $colours }.

## Limits

server-too-large = That is too large: the limit is { $limit } bytes.
server-long-header = The notes above this record's turns are too long: the limit is { $limit } bytes.
server-too-deep = The request is nested more than { $limit } levels deep.
server-too-fast = Too many requests. Wait a moment and try again.
server-too-many-games = You have { $limit } games, the most that this server keeps. Export or delete some.
server-too-many-unfinished = You have { $limit } unfinished games. Finish or delete some first.
server-too-many-new-games = You can start { $limit } games an hour. Try again a little later.
server-too-many-sockets = You have { $limit } tables open already. Close a tab.
server-too-much-chat = You can send { $limit } messages a minute. Wait a moment.
server-too-much-work = The server has { $limit } jobs of yours waiting. Let them finish first.
server-busy-address = Your network is using all of its share of this server. Try again in a moment.
server-busy = The server is full just now. Try again in a moment.

## The server

server-database-away = The server cannot reach its database just now. Try again in a moment.
server-engine-failed = The rules could not be compiled on this computer. The server's log says why.
server-no-page = The page has not been built. Start Nippon with ./run, or install it with pip.
server-operator-only = Only the person who runs this server can do that.
server-network-fixed = The command line decides where this server listens.
server-no-network = This computer is not on a home network. Connect it to Wi-Fi and try again.
server-cannot-open = The server could not listen on { $address }. Another program may be using it.
server-host-not-allowed = This server does not send notifications to that address.
server-not-a-webhook = That is not a Discord webhook's address. Copy it from the channel's settings, under Integrations.

## Games

server-not-found = There is no such game, or it is not open to you.
server-damaged = This game's stored record does not replay: { $fault }
server-illegal = The rules do not allow that.
server-unreadable = That could not be read.
server-bad-components = The component set cannot be used: { $fault }
server-no-bot = There is no bot called "{ $bot }". Choose from { $bots }.
server-no-turn = This game has only { $turns ->
    [one] one turn
   *[other] { $turns } turns
}.
server-no-seat = This game has no seat { $seat }.
server-seat-count = This game has { $count } seats.
server-colour-taken = Another seat has that colour.
server-one-screen-only = A seed, a set-up and draws by hand are only for a game on one screen.
server-open-needs-online = Only an online table can have an open seat.
server-no-analysis = Hints and analysis are off at this table until the game ends.
server-still-playing = Friends are still playing this game. Finish it, resign, or agree to abandon it.

## Turns

server-stale = The game has moved on since then. Look at the table and try again.
server-nothing-to-redo = There is no take-back of yours to redo.
server-is-lobby = The game has not started yet.
server-is-playing = The game has already started.
server-is-finished = The game is over.
server-is-abandoned = The game was abandoned.
server-paused = The game is paused.
server-not-your-turn = It is not your turn.
server-draw-due = Enter the workers drawn from the bag first.
server-draws-are-automatic = In this game the server makes the draws.
server-no-step = Step { $step } is chance's to make, not a player's.
server-not-one-turn = The steps must be one whole turn, ending with its confirmation.
server-draft-ends = A draft cannot end the turn. Confirm it instead.
server-nothing-to-take-back = You have no turn to take back.

## Seats

server-not-online = This game is played on one screen.
server-host-only = Only the table's host can do that.
server-not-seated = Only those playing at this table can do that.
server-not-your-seat = That is not your seat.
server-name-taken = Two seats cannot share the name "{ $name }". Choose another.
server-barred = The host removed you from this table. Ask them to let you back in.
import-renamed = Seat { $seat }'s name was blank, too long or another seat's, so it is now "{ $name }".
server-seat-taken = Somebody has that seat already.
server-table-full = Every seat is taken.
server-too-few-seats = A game needs at least two players. Wait for a friend, or add a bot.
server-bot-seat = A bot has that seat.
server-bad-link = This link has expired or been replaced. Ask for a new one.
server-already-seated = This browser has another seat at this table.
server-stand-in = A bot is playing your seat.
server-resigned = You have resigned from this game.
server-proposal-open = The table is still deciding on another proposal.
server-no-proposal = That proposal is no longer open.

## The table's own lines in the chat

notice-joined = { $name } sat down.
notice-left = { $name } left the table.
notice-removed = The host removed { $name }.
notice-started = The game has started.
notice-reissued = The host made a new link for { $name }'s seat.
notice-claimed = { $name }'s seat was taken with its new link.
notice-resigned = { $name } resigned. A bot plays the seat.
notice-timeout = { $name } ran out of time. A bot plays until they are back.
notice-stood-in = A bot plays for { $name } until they are back.
notice-host = { $name } is the host now.
notice-host-declined = The host said no to the proposal.
notice-unanswered = The time to answer is up, so the proposal passes.
notice-returned = { $name } is back.
notice-proposed = { $name } proposes { $what }.
notice-declined = { $name } said no to the proposal.
notice-withdrew = { $name } withdrew the proposal.
notice-lapsed = The proposal has lapsed.
notice-taken-back = { $name } took back { $turns ->
    [one] a turn
   *[other] { $turns } turns
}.
notice-paused = The game is paused.
notice-resumed = The game goes on.
notice-abandoned = The table abandoned the game.
notice-webhook-gone = Discord no longer knows this table's webhook, so it was disconnected.
proposal-take-back = a take-back
proposal-pause = a pause
proposal-resume = going on
proposal-stand-in = that a bot plays for { $name }
proposal-take-over = taking over as host
proposal-abandon = abandoning the game

## Notifications

push-turn = Your turn in Nippon
push-late = Your time ran out. Come back to take your seat
push-away = A bot is playing for you. Come back to take your seat
push-vote = Your table is waiting for your answer
push-over = Your game of Nippon is over
discord-turn = { $names }, it is your turn: { $title }
discord-late = { $names }, your time ran out. Come back to take your seat: { $title }
discord-away = { $names }, a bot is playing for you. Come back to take your seat: { $title }
discord-vote = { $names }, the table is waiting for your answer: { $title }
discord-over = Game over, won by { $names }: { $title }
server-nothing-to-correct = The game has no such turn, draw or adjustment.
server-no-correction = Nothing is being corrected.
server-browser-full = This browser’s storage is full, so that was not saved. Free some space or delete old games, and try again.
server-browser-blocked = This browser’s storage cannot be used just now, so that was not saved. Reload the page.
server-too-many-documents = You can keep at most { $limit } of these. Delete one first.
server-document-unknown = It is of a kind that this version does not know.
backup-damaged = It is damaged.
backup-left-out = Left out: { $name }. { $cause }

server-no-study = There is no such study.
server-study-changed = This study was changed in another tab. Save yours as a copy.
server-study-shape = This is not a tree of turns: each node needs an earlier parent and one turn.
server-study-deep = Variations may be nested at most { $limit } deep.
server-study-large = A study may have at most { $limit } turns.
study-variation = A variation begins with “#! (” and a turn, and ends with “#! )”.
study-line = This line of the study cannot be read: { $found }
study-version = This study has version { $found }, and this Nippon reads version 1.

server-no-challenge = There is no such challenge.
server-cannot-be-rated = A rated game is one person against the levels, with a random deal.
server-not-drills = This is not a file of drills. “nippon study drills” makes one.

server-link-other-way = This browser runs the server, so it cannot join another device. Make the link here, and open it there.
server-link-of-rival = This link is from another player at one of your tables. It would give them your seat.
