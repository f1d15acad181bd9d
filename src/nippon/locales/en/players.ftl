no-such-bot = There is no bot called { $bot }. The bots are { $bots }.
bad-network = { $file } is missing, or is not a Nippon network of a format that this version reads.
