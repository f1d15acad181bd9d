# nippon serve, recover, backup and restore.

help-serve = Play in the browser: against bots, round one screen, or online with friends.
help-serve-port = The port to listen on. 0 takes any free one.
help-serve-data = The folder that holds the games. By default, your data folder.
help-serve-no-browser = Do not open a browser.
help-serve-host = The address to listen on. 0.0.0.0 opens the server to your network.
help-serve-public-url = The address that players use, behind a proxy or a tunnel.
help-serve-proxy = The address of a proxy on another machine, whose X-Forwarded-For is believed.
help-serve-database = A PostgreSQL address, postgresql://USER@HOST/NAME, to use instead of SQLite.
help-serve-notify = Allow notifications: push, discord, or push=URL for another host. Repeat it for several.
help-serve-log = How much to log. info logs every request.
help-recover = Print links that give games back to somebody who lost their cookie.
help-recover-name = The name that they played under. By default, you and the last ten visitors.
help-recover-port = The port that the server listens on.
help-recover-url = The server's address, if the link is for another device.
help-backup = Save all of a server's games to one file. The server may be running.
help-backup-file = The file to write.
help-backup-force = Replace the file if it exists.
help-restore = Add a backup's games to a server, on SQLite or PostgreSQL.
help-restore-file = A file that `nippon backup` wrote.

## Starting

serve-listening = Nippon is at { $url }
serve-friends = Friends reach it at { $url }
serve-operator-link = This link makes a browser yours, and brings your games back to it. Keep it to yourself:
serve-link-withheld = For the operator's link, run `nippon recover`.
serve-data = Games are kept in { $database }
serve-stop = Press Ctrl+C to stop. Nothing is lost.
serve-port-taken = Port { $port } is already in use. If Nippon is running, open { $url } . Otherwise choose another port with --port.
serve-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }
serve-bad-public-url = --public-url must be like https://nippon.example.org, with no path. It was "{ $url }".
serve-bad-notify = --notify takes push, discord, push=URL or discord=URL. It was "{ $entry }".

## The database

serve-database-address = --database must be like postgresql://USER@HOST/NAME.
serve-no-postgres-driver = PostgreSQL needs an extra. In Nippon's folder, run: pip install ".[postgres]"
serve-database-unusable = Cannot use the database { $database }: { $cause }
serve-database-missing = There is no database at { $database }. Name its folder with --data.
serve-database-in-use = A running Nippon server is using { $database }. Stop it first, or choose another folder with --data.
serve-database-newer = A newer Nippon wrote { $database }. Update Nippon to open it; nothing was changed.
serve-database-encoding = The database { $database } is encoded in { $encoding }, which cannot hold every name. Create one with: createdb --encoding=UTF8 --template=template0 NAME
serve-database-changed = { $database } changed while it was being read, so nothing was copied. Try again.
serve-disk-full = The disk that holds { $database } is full. Make room on it; what was saved before is safe.
serve-disk-read-only = { $database } is read-only, or its disk or folder is. Make it writable, or move the games with "nippon backup" and "nippon restore".
serve-disk-failing = The disk that holds { $database } reports an input/output error. Save the games to another disk with "nippon backup".
serve-disk-damaged = The database { $database } is damaged. "nippon backup FILE" saves what can still be read, and "nippon restore FILE" puts it into a new folder.

## Recovering

recover-operator = The operator, with every game begun on this computer alone:
recover-person = { $names }: { $games ->
    [one] one game
   *[other] { $games } games
}, last played { $last }
recover-nobody = Nobody here has played as "{ $name }".
recover-advice = Each link works for { $days } days. Give it only to its owner.

## Backups

backup-exists = { $file } exists. Add --force to replace it.
backup-onto-itself = { $file } is the database itself. Choose another name.
backup-onto-database = { $file } is a server's database. Choose another name.
backup-not-a-file = { $file } is a folder or a device. Name a file to write.
backup-would-empty = This server has no games, and the backup { $file } has some, so it was kept. Check --data, or choose another name.
backup-would-lose = The database is damaged, so the earlier backup { $file } was kept. Choose another name to save what can still be read.
serve-database-unreadable = The database { $database } is damaged at its start, and no game can be found in it. Keep the file, and restore an earlier backup into a new folder.
backup-damage = The database { $database } is damaged. The backup holds all that could be read.
backup-lost-game = Left out: the game { $game }
backup-kept-record = Its turns up to the damage are in { $file }, which can be imported.
backup-lost-rows = Rows may be missing from: { $tables }
backup-damage-advice = Restore this backup into a new folder. Then restore an earlier one there too: it adds the games that are missing.
backup-done = Saved { $games ->
    [one] one game
   *[other] { $games } games
} to { $file }
restore-done = Games added to { $database }: { $games }. Already there, and left alone: { $skipped }.
serve-file-unusable = Cannot use { $file }: { $cause }
serve-copy-failed = A database failed, and nothing was copied: { $cause }
serve-not-a-backup = { $file } is not a Nippon backup, or it is damaged.
serve-backup-damaged = { $file } is damaged. To save what can still be read, run: nippon backup NEW-FILE --database "sqlite:///{ $file }"
serve-backup-newer = A newer Nippon wrote { $file }. Update Nippon to restore it.
