no-such-bot = There is no bot called { $bot }. The bots are { $bots }.
bad-network = { $file } is missing, or is not a Nippon network of a format that this version reads.
network-other-features = { $file } was trained on other features than this version gives a network. Use it with the version that made it, or train a new one with `nippon train`.
