## Workers

lab-folder-in-use = Another run is using { $folder }. Wait for it to end, or choose another folder with --out.
lab-needs-extra = This needs the "{ $extra }" extra. `./run` installs it by itself; otherwise run `pip install ".[{ $extra }]"` in Nippon's folder.
lab-no-cluster = The Dask scheduler at "{ $address }" cannot be reached: { $cause }
lab-workers-died = Job { $job } was given up, as its worker died { $times } times. The machine may be out of memory.

## Bots from outside

bot-fault-late = no answer within { $seconds } s
bot-fault-illegal = "{ $answer }" was refused. { $rule }: { $why }
bot-fault-unreadable = the answer must be one line such as { "{" }"turn": "consolidate"{ "}" }, but was: { $answer }
bot-fault-flood = the program wrote a line of over { $size } bytes, or over { $lines } lines unasked, and was stopped
bot-fault-dead = the program is not running: { $cause }
bot-fault-raised = the policy failed: { $error }
bot-fault-dropped = the program keeps failing, so it is not asked again in this game
bot-program-ended = it ended without an answer
