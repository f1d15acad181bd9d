# A disk that cannot keep files.

disk-full = the disk is full
disk-read-only = the disk is read-only
disk-failing = the disk reports an input/output error

## For a visitor

server-disk-full = The server's disk is full, so this was not saved. Games go on once its owner makes room.
server-disk-read-only = The server's disk is read-only, so this was not saved. Games go on once its owner makes it writable.
server-disk-failing = The server's disk is failing. Tell its owner, who can save the games with "nippon backup".
server-disk-damaged = Part of the server's database is damaged. Tell its owner, who can save the rest with "nippon backup".
