# The launcher reads this file without Fluent: one line a message, and plain variables only.

run-waiting = Another window is setting Nippon up. Waiting for it to finish...
run-creating = Making Nippon's own Python environment in { $folder } ...
run-installing = Installing what Nippon needs. This can take a few minutes, and happens only once...
run-finding-versions = Some of the tested versions have no build for this system. Finding out which...
run-unpinned = Other versions are used in place of { $pins }. The rest stay as tested.
run-other-python = A package that Nippon needs has no build for Python { $python }, so Python { $other } on this computer is used.
run-get-python = The package named above has no build for Python { $python } on this system ({ $platform }). Install Python { $other } (on Windows, the 64-bit installer) from https://www.python.org/downloads/ and start Nippon again. You can keep the Python that you have.
run-change-python = The package named above has no build for Python { $python } on this system ({ $platform }), but it has one for Python { $other }. Delete the .venv folder, then start the file `run` with Python { $other }. No game is kept in that folder.
run-no-wheels = The package named above has no build for this system ({ $platform }), with Python { $python } or another version.
run-install-failed = The installation failed; the lines above say why. Check the internet connection and the free disk space, then start again. It goes on where it stopped.
run-no-venv = This Python cannot make an environment. On Debian or Ubuntu, run `sudo apt install python3-venv`, then start again.
run-cannot-write = Nippon could not set itself up in { $folder } ({ $cause }). Move it to a folder of your own, such as Documents, and start again.
run-building = Building the page for the browser...
run-build-failed = The page for the browser could not be built; the lines above say why. You can still play in the terminal with `./run play` (on Windows, `run.cmd play`).
run-old-page = The page for the browser could not be rebuilt, so the earlier one is used.
run-interrupted = Stopped. Start again to go on with the set-up.
