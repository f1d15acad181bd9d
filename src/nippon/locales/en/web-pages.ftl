# The pages around the table.

app-name = Nippon
ui-close = Close
ui-cancel = Cancel
page-home = Home
page-loading = Setting the table…
page-not-found = Nothing here
page-no-such-address = No page has this address.
page-not-loaded = This page did not load. Check the connection, then reload.
page-no-answer = The server does not answer. Nothing is lost: try again when it is back.
page-at-line = Line { $line }: { $message }
page-warming = Getting the rules ready. Only the first start takes this long.
page-warming-failed = The rules could not be prepared. The terminal that runs Nippon says why.
page-reconnecting = Reconnecting…
credits = An unofficial fan project. Nippon was designed by Nuno Bizarro Sentieiro and Paulo Soledade and published by What’s Your Game?
credits-stand-ins = Many printed numbers of the real game are not public, so those marked ※ are stand-ins.
credits-art = The art is this project’s own, with a coastline from Natural Earth and the typefaces Pretendard and Shippori Mincho.

## Settings

settings = Settings
settings-language = Language
settings-language-auto = As the browser
settings-language-en = English
settings-language-ko = 한국어
settings-theme = Colours
settings-theme-auto = As the system
settings-theme-light = Light
settings-theme-dark = Dark
settings-speed = Speed of rivals’ turns
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-instant = Instant
settings-warnings = Warn of wasteful turns
settings-warnings-on = On
settings-warnings-off = Off

## Home

home-tagline = Build factories, win the cities and lead Meiji Japan into the age of steam.
home-quick = Play now
home-new = New game
home-new-about = Choose seats and rules
home-games = Your games
home-no-games = No games yet. Every turn that you play is saved here.
home-more = Show older games
home-import = Import a record
home-resume = Resume
home-view = View
home-rename = Rename
home-title = Title
home-save = Save
home-export = Export the record
home-delete = Delete
home-delete-title = Delete this game?
home-delete-about = “{ $title }” will be gone for good, unless you export it first.
home-finished = Finished
home-your-turn = Your turn

## A new game

new-players = Players
new-count = { $count } players
new-seats = Seats, in turn order
new-name = Name of seat { $seat }
new-player = Who plays seat { $seat }
new-colour = Colour of seat { $seat }: { $colour }. Change it
new-earlier = Move seat { $seat } earlier
new-shuffle = Shuffle the order
new-person = Person
new-bot = Bot: { $level }
new-hot-seat = People take turns on this screen.
new-rules = Rules
new-round-end = When does a round end?
new-round-end-last-row = When the last waiting row moves up
new-round-end-empty-slot = When no row is left for an empty slot (longer)
new-final-reward = Does the last consolidation give a reward tile?
new-final-reward-yes = Yes
new-final-reward-no = No
new-start = Start the game
new-level-random = Random
new-level-greedy = Greedy
new-level-easy = Easy
new-level-novice = Novice
new-level-casual = Casual
new-level-skilled = Skilled
new-level-expert = Expert
new-level-normal = Normal
new-level-hard = Hard
new-level-master = Master
site-loading = Loading the game
site-failed-to-load = The game could not be loaded. Check the connection, or update the browser.
site-reload = Reload
site-install = Add to the home screen
site-unstored = This browser blocks storage, so your games will be gone when you close the page.
site-persistent = Everything is kept in this browser, which has promised not to clear it.
site-may-be-cleared = Everything is kept in this browser, which may clear it when space is short or after a long absence. Adding Nippon to the home screen helps.
site-offline-ready = Ready to play with no network. On an iPhone, install it with Share, then Add to Home Screen.
site-offline-coming = Getting ready to play with no network.
site-offline-impossible = Installing, and playing with no network, need an https address and a window that is not private. All else works here.
site-no-online = 
    This site runs in your browser alone, so it cannot seat friends on other devices.
    For that, one of you gets Nippon’s source and starts it with “./run” on a computer. The others join by a link, with nothing to install. The README’s page on hosting has the steps.
    Here you can play round one screen, or send a game as a link from the table’s settings.
share-game = Link to the game
share-position = Link to this position
share-set = Link to the set
share-study = Link to the study
share-about = The link holds a copy of it, so nothing is uploaded, and later changes are not seen.
share-local = This link opens only on this computer. To use it elsewhere, add the part from # to another Nippon address.
share-no-qr = It is too long for a QR code.
share-cut = This link is cut short or damaged. Ask for it again, and copy all of it.
share-too-large = This link holds more than { $limit } bytes, so it is not opened.
share-too-long-to-make = This is too large for a link. Send it as a file.
backup-title = Backup
backup-about = One file holds your games, reviews, sets, studies and progress. Restoring adds it to what is here, on this site or on a server, and nothing counts twice.
backup-save = Save a backup
backup-restore = Restore
backup-working = Working: { $count } done.
backup-restored = Added: { $added }. Here already: { $known }.
backup-not-one = This is not a Nippon backup, or it is cut short. A game’s record goes in through Import on the home page.
backup-later = This backup was made by a later version of Nippon. Update first.
backup-too-large = A backup may have at most { $limit } MB.

page-board-kept = Your earlier analysis was saved under Studies.
page-engine-failed = Something went wrong in the game’s engine. Nothing is lost: reload the page and try again.
page-try-again = Try again
