# Playing with friends online.

## Opening a table

online-play = Play with friends
online-play-about = Send a link. No accounts
online-open-about = Open a table and send its link. Friends join from their phones, for one evening or a turn a day.
online-your-name = Your name
online-name = Name
online-title = The table’s name (optional)
online-variants = Rule options
online-open = Open the table
online-have-link = Have a link already?
online-paste-link = Paste the link here
online-open-link = Open
online-not-a-link = That is not a table’s link. Copy the whole of it.

## A table's rules

online-rules = At this table
online-change-rules = Change the table
online-clock = Clock
online-clock-none = None
online-clock-live = Live
online-clock-daily = Days a turn
online-time-live = Each player’s time
online-time-daily = Time for a turn
online-increment = Added after each turn
online-timeout = When time runs out
online-timeout-wait = Keep waiting
online-timeout-bot = A bot stands in
online-allow-spectators = Anybody with the link may watch
online-allow-hints = Allow hints and review during the game
online-rule-no-clock = No clock
online-rule-live = { $time } each, plus { $increment } a turn
online-rule-bank = { $time } each
online-rule-daily = { $time } a turn
online-rule-timeout-wait = The table waits for a late player
online-rule-timeout-bot = A bot stands in until a late player is back
online-rule-hints = Hints and review are allowed
online-rule-no-hints = No hints or review until the end
online-rule-spectators = Spectators are welcome
online-rule-no-spectators = No spectators
online-rule-round-end-empty-slot = A round ends when no row is left for an empty slot
online-rule-final-reward-no = The last consolidation gives no reward tile
online-rule-set = The component set “{ $set }”
online-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
online-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
online-minutes = { $count } min
online-seconds = { $count } s
online-days-hours = { $days }d { $hours }h
online-hours-minutes = { $hours }h { $minutes }m
online-time-of = Time left for { $name }

## The lobby

online-lobby = Lobby
online-table-of = { $name }’s table
online-invite = Invite friends
online-unlisted = The table is unlisted: only the link leads to it.
online-join-about = You are invited to a game of Nippon. Give a name and take a seat.
online-join = Take a seat
online-name-in-use = Somebody at the table has that name. Choose another.
online-name-is-mine = If it is you, go back to the browser in which you sat down, or ask the host to remove that name.
online-full = Every seat is taken, and this table has no spectators.
online-full-watch = Every seat is taken. Stay to watch the game.
online-open-seat = Open seat
online-host = Host
online-add-bot = Add a bot…
online-reopen = Remove the bot
online-edit = Change
online-your-seat = Your seat
online-colour = Your company’s colour
online-onlookers = { $count ->
    [one] One more person is here, without a seat.
   *[other] { $count } more people are here, without a seat.
}
online-shuffle = Shuffle the turn order
online-start = Start with { $count } players
online-start-too-few = Wait for a friend, or add a bot.
online-start-without = Open seats are left out. Nobody can join after the start.
online-host-will-start = Waiting for the host to start
online-learn = New to Nippon? Learn it while you wait
online-leave = Give up the seat
online-close = Close the table
online-close-question = Close this table?
online-close-about = Its link stops working for everybody.
online-closed = This table was closed, or has started without spectators.
online-barred = The host removed you from this table. Ask them to let you back in.
online-barred-names = Removed, and cannot sit down again: { $names }
online-readmit = Let them back in
online-destroy = Delete for everybody
online-destroy-question = Delete this table for everybody?
online-destroy-about = You can do this as the server’s operator. The game, its chat and its result are gone for good, for all who played it.

## Links

online-qr = The link as a QR code
online-copy = Copy
online-copied = Copied
online-selected = This browser does not let a page copy. The text is selected, for you to copy.
online-share = Share
online-reach-computer = For now only this computer can open the link.
online-ask-operator = To open it to the home network, first visit the link that Nippon printed in its terminal.
online-reach-network = It opens on any device on the same Wi-Fi.
online-reach-internet = It opens anywhere.
online-network-about = Friends’ phones cannot reach this computer yet.
online-network-open = Open to the home network
online-network-firewall = Your firewall may ask whether Python may accept connections: allow it for private networks. Anybody on this network can then open Nippon, but sees only their own games and the tables that they have a link to. It closes again when Nippon stops.
online-network-trouble = Open to the home network: get help, or close it
online-network-advice = If a phone cannot open the link, check that it is on this Wi-Fi, not on mobile data or a guest network, and that the firewall allows Python on private networks.
online-network-others = This computer also answers at: { $urls }
online-network-close = Close to the home network
online-network-shut = The server is closed to the home network, so friends cannot come in.
online-network-see = Open it…
online-other-device = Another device
online-private = Whoever opens this link takes the seat, so keep it out of the group chat. Asking for a link again cancels this one.
online-handout-own = Play on another device
online-handout-own-about = Open this link on the other device, and your seat moves there. Open it here to move back.
online-handout-reissued = A new link for { $name }
online-handout-reissued-about = Send it to { $name } alone. It is not shown again.
online-handout-outside = Go on in your own browser
online-outside-paste = Copy this link, and paste it into Chrome, Safari or Samsung Internet.
online-outside-or-paste = If nothing opens, copy this link and paste it into your browser.
online-open-outside = Open in my browser
online-carry-out = Move my seat
online-app = { $app ->
    [other] an app
   *[named] { $app }
}
online-in-app = This is { $app }’s built-in browser. A seat is safer in your own.
online-in-app-seated = Your seat is known only to { $app }’s built-in browser. Move it to your own.

## People and seats

online-table = Table
online-people = Players
online-seat-here = Here
online-seat-away = Away
online-seat-invited = Has a new link to open
online-seat-resigned = Resigned: a bot plays
online-seat-timeout = Out of time: a bot plays
online-seat-stood-in = Away: a bot plays
online-seat-removed = Removed: a bot plays
online-spectator = watching
online-spectators = { $count ->
    [one] One spectator
   *[other] { $count } spectators
}
online-watching = Watching
online-invite-spectators = The link for spectators
online-lost-seat-advice = Is one of these seats yours? Open the table in the browser that you played in, or ask the host for a new link.
online-unseated = Your seat has moved to another browser, or the host has taken it back. Your seat’s link, or a new one from the host, brings it here.
online-shut-out = This table was deleted, or your seat has left this browser. If the game goes on, your seat’s link or a new one from the host brings you back.
online-unseated-lobby = You no longer have a seat in this browser.
online-remove = Remove
online-remove-question = Remove { $name }?
online-remove-about = { $status ->
    [lobby] The seat opens for somebody else. { $name } cannot sit down again until you allow it.
   *[playing] A bot plays the seat from now on. With a new link you can hand it to a person again.
}
online-reissue = New link
online-reissue-question = A new link for { $name }?
online-reissue-about = For a lost phone, or a link that got out. The seat leaves its present browser at once, its old link stops working, and the table is told.
online-resign = Resign
online-resign-question = Resign from this game?
online-resign-about = A bot plays your seat to the end, and you cannot take it back. To step away for a while, just close the page: your seat is kept.
online-resigned = You resigned. A bot plays your seat.
online-timed-out = Your time ran out, so a bot is minding your seat.
online-stood-in = A bot has been playing your seat while you were away.
online-stand-in = Let a bot play
online-stand-in-for = Let a bot play for { $name }
online-stand-in-question = Let a bot play for { $name }?
online-stand-in-about = { $role ->
    [host] A bot plays the seat at once, and { $name } can take it back at any time.
   *[guest] { $name } is asked first. If no answer comes in time, a bot plays the seat, and { $name } can take it back at any time.
}
online-take-over = Become the host
online-take-over-question = Take over as host?
online-take-over-about = For when the host has gone. The host is asked first, and if no answer comes in time, the role is yours.
online-return = Take my seat back
online-waiting-away = Waiting for { $name }, who is away
online-waiting-link = Waiting for { $name } to open the new link

## Deciding together

online-asks = { $name } asks to { $what }.
online-you-ask = You asked to { $what }.
online-votes-due = Waiting for { $names }.
online-proposal-take-back = { $count ->
    [one] take back the last turn
   *[other] take back the last { $count } turns
}
online-proposal-pause = pause the game
online-proposal-resume = resume the game
online-proposal-abandon = abandon the game
online-proposal-stand-in = let a bot play for { $name }
online-proposal-stand-in-you = let a bot play for you
online-proposal-take-over = take over as host
online-passes-in = With no answer, it passes in { $time }
online-agree = Agree
online-decline = Decline
online-withdraw = Withdraw
online-pause = Propose a pause
online-paused = The game is paused
online-paused-clocks = The game is paused, and so are the clocks.
online-resume = Resume
online-ask-resume = Ask to resume
online-abandon = Propose to abandon
online-abandon-question = Abandon this game?
online-abandon-about = The game ends for good, with no winner, once every person at the table agrees. Whoever does not answer within a day, or a turn’s time if that is longer, counts as agreeing.
online-agree-abandon = Agree to abandon
online-agree-abandon-question = { online-abandon-question }
online-agree-abandon-about = { online-abandon-about }
online-abandoned = The game was abandoned
online-rematch-open = There is a table for a rematch.
online-rematch-go = Go there

## Trying a turn while you wait

online-plan = Plan my turn
online-plan-see = My plan
online-plan-prompt = Plan: { $prompt }
online-plan-ready = Your plan is ready
online-plan-hint = Only you see it. On your turn it will be ready to confirm.
online-plan-keep = Keep
online-plan-cut = The table has changed. What no longer fits was taken out of your plan.

## Chat

online-chat = Chat
online-chat-empty = Nobody has said anything yet.
online-message = Message
online-send = Send
online-unread = { $count } unread

## Your turn

online-title-turn = Your turn
online-title-vote = Your answer is needed
online-title-late = A bot is playing for you
online-waiting-for-you = { $count ->
    [one] A table is waiting for you
   *[other] { $count } tables are waiting for you
}
online-next-game = Next game
online-alerts = Alerts
online-sound = A sound when it is my turn
online-push = Notify this device, even when locked
online-push-on = On, for all your tables. Nothing is sent while you are looking at the table.
online-push-off = For your turns, proposals and the end of the game.
online-push-server = This server’s operator has not turned them on. Friends can paste you a reminder instead.
online-push-insecure = Browsers allow them only at an https address. Friends can paste you a reminder instead.
online-push-in-app = An app’s built-in browser cannot get them.
online-push-install = On an iPhone or iPad, first choose Share, then Add to Home Screen, and open Nippon from there. If your seat is missing there, copy its link with “Another device” and paste it under “Play with friends”.
online-push-unsupported = This browser cannot get them.
online-push-denied = This site’s notifications are blocked. Allow them in the browser’s settings, then reload.
online-push-failed = The browser could not sign up for notifications. Check the connection, and that this is not a private window.
online-install = Add Nippon to the home screen
online-discord = Discord
online-discord-server = This server’s operator has not turned Discord on.
online-discord-about = Post whose turn it is to a channel. In the channel’s settings, choose Integrations, then Webhooks, and copy a webhook’s URL.
online-discord-url = Webhook URL
online-discord-connect = Connect
online-discord-on = When the table waits for somebody who is away, it says so in the host’s channel. It pings nobody.
online-discord-disconnect = Disconnect
online-remind = Send a reminder
online-handout-reminder = Remind { $name }
online-handout-reminder-about = Paste this into your chat.
online-reminder-turn = { $name }, it’s your turn in Nippon! ({ $title })
online-reminder-vote = { $name }, our Nippon table needs your answer! ({ $title })

## Lists of games

online-list-lobby = In the lobby, { $count } seated
online-list-turn-of = { $name } to move
online-list-paused = Paused
online-list-abandoned = Abandoned
online-delete-about = “{ $title }” leaves your list and your history. The others who played it keep it.
online-history = History
online-history-empty = Once you finish a game, the wins and mean points of everybody you have played with are here.
online-history-name = Player
online-history-games = Games
online-history-wins = Wins
online-history-share = Won
online-history-mean = Mean points
online-history-about = From your finished games. People are matched by name, and a shared win is split. A game that a bot finished for somebody is left out of their figures.
online-history-past = Past games
online-history-won = won
online-history-stand-in = finished by a bot
