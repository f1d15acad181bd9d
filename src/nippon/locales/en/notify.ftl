# Connecting a Discord channel, and notifications that do not get through.

discord-connected = This channel will be told whose turn it is: { $title }
server-webhook-gone = Discord does not know this webhook. Copy its address again from the channel's settings.
server-webhook-forum = This webhook belongs to a forum channel, which takes messages only inside a post. Use a text channel's webhook, or add ?thread_id= and a post's ID to the address.
server-webhook-refused = Discord did not take the test message, and answered with status { $answer }. Try again later.
server-webhook-unreachable = The test message did not reach Discord. { $why }
notice-webhook-forum = This table's Discord webhook belongs to a forum channel, which takes messages only inside a post, so it was disconnected.

unreachable-certificate = The server does not trust the TLS certificate of { $host }. Check its clock, and any proxy or antivirus that inspects connections.
unreachable-tls = The server's TLS connection to { $host } failed. A proxy or a firewall may be in the way.
unreachable-dns = The server cannot find { $host } in DNS. Check that it is connected to the internet.
unreachable-connection = The server's connection to { $host } was refused or timed out. A firewall may be blocking it.
unreachable-not-http = { $host } gave the server no proper answer. A proxy or a firewall may be in the way.
