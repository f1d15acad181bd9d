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
backup-done = Saved { $games ->
    [one] one game
   *[other] { $games } games
} to { $file }
restore-done = Games added to { $database }: { $games }. Already there, and left alone: { $skipped }.
serve-file-unusable = Cannot use { $file }: { $cause }
serve-copy-failed = A database failed, and nothing was copied: { $cause }
serve-not-a-backup = { $file } is not a Nippon backup, or it is damaged.
serve-backup-newer = A newer Nippon wrote { $file }. Update Nippon to restore it.
