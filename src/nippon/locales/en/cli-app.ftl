# The command line itself, and its small commands.

help-nippon = Play, learn and study the board game Nippon. An unofficial fan project.
help-more = "nippon COMMAND --help" tells more about a command.
help-lang = The language. Without it, the system's.
help-help = Show this help.
help-version = Show the version.

usage-title = Usage
usage-command = COMMAND
usage-options = OPTIONS
usage-commands-title = Commands
usage-arguments-title = Arguments
usage-options-title = Options
usage-default = (default: { $value })
usage-see-help =
    { $fault }
    See "nippon { $command } --help".
usage-no-command = There is no command "{ $found }". The commands are: { $allowed }.
usage-no-option = There is no option { $found }.
usage-needs-value = { $name } needs a value.
usage-takes-no-value = { $name } takes no value.
usage-extra = Too many arguments: { $found }
usage-missing = { $name } is required.
usage-bad-value = Wrong value for { $name }. { $wanted }
usage-one-of = It must be { $allowed }.
usage-whole = a whole number
usage-number = a number
usage-range = It must be { $kind }.
usage-range-low = It must be { $kind }, at least { $low }.
usage-range-high = It must be { $kind }, at most { $high }.
usage-range-low-high = It must be { $kind } from { $low } to { $high }.

cli-bad-language = --lang must be { $allowed }, not "{ $found }".
cli-interrupted = Interrupted.
cli-system-error = The system refused: { $reason }
cli-bug =
    Something went wrong inside Nippon: { $reason }
    For a bug report, run it again with the environment variable NIPPON_DEBUG=1.
cli-compiling = Compiling the engine for this computer. This happens once and takes about a minute.
cli-compiling-bar = Compiling

## nippon components

help-components = Export a component set to edit, or check an edited one.
help-components-export = Write standard-1, or another set, as TOML, ready for the numbers of your own box.
help-components-check = Check sets, and tell which tables differ from the nearest shipped set.
help-components-file = The file to write. Without it, the set is printed.
help-components-out = The same as FILE.
help-components-from = Export the shipped set with this id, or the set that this game record was played with.
help-components-force = Replace the file if it exists.
help-components-files = Component sets: TOML files, or shipped sets' ids.
components-exists = { $file } already exists. Choose another name, or replace it with --force.
components-saved = Wrote { $file }. Edit it, then run "nippon components check" on it.
components-valid = { $file }: "{ $id }" is a valid set.
components-changed = changed from { $set }: { $tables }

## nippon replay

help-replay = Replay game records by the rules, and show where each one ends.
help-replay-files = Game records (.nippon).
help-replay-json = One line of JSON for each file: its summary, or its first fault.
help-replay-turns = Also tell every turn and scoring.
replay-legal =
    { $file }: { $turns } legal { $turns ->
        [one] turn
       *[other] turns
    }.
replay-to-move = Round { $round }, { $seat } to move
replay-draw-due = Round { $round }, a draw is due before { $seat } moves

## nippon play

help-play = Play a game in the terminal, with people and bots in any seats.
help-play-details =
    Examples:
      nippon play                       choose from a menu
      nippon play Mina Jun greedy       two people and a bot
      nippon play --resume              go on with the last game
      nippon play evening.nippon        go on with any record
help-play-seats = A record to go on with, if any. Then the seats in order: a person's name, "human", a bot such as "greedy", or exec:COMMAND.
help-play-players = How many play. Bots fill the seats that are not named.
help-play-resume = Go on with the last unfinished game.
help-play-save = Where to save the game. Without it, in your data folder.
help-play-seed = The same seed deals the same game.
help-play-seconds = A bot's thinking time for one turn.
help-play-components = The component set: a shipped set's id, or a TOML file. By default, standard-2.
help-option-round-end = When a round ends: as the last waiting row moves (last-row, the default), or when a slot then runs empty.
help-option-final-reward = Whether the last consolidation takes a reward tile (yes by default).
help-site = Build the static site, which plays with no server.
help-site-out = The folder to build it in.
site-needs-run = Start this as “./run site” in a copy of the source, which installs what the build needs.
site-not-empty = { $folder } holds other files. Choose a new or empty folder.
site-building = Building the site. The first time takes a few minutes.
site-failed = The site could not be built. The cause is above.
site-built = The site is in { $folder }. Put that folder on any web server.
