"""A new Windows machine, as far as Wine can be one: a Python on the PATH and nothing else."""

import os
import shutil
import subprocess

from scripts.programs import WINDOWS_PYTHON

# Wheels written in Rust need this function, which Wine 8 has under its older name.
RANDOM_BYTES = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
NO_ADD_ONS = "mscoree,mshtml,winemenubuilder.exe="
# Wine's C library lacks functions that NumPy calls. Its C++ one would hide that Windows has none.
MICROSOFTS_OWN = "ucrtbase=n,b;msvcp140=n"
FOR_DOWNLOADS = ("PIP_", "NODE_EXTRA_CA", "SSL_CERT", "REQUESTS_CA", "CURL_CA")
NOT_FROM_PYTHON_ORG = shutil.ignore_patterns("msvcp140*", "vcomp140*", "concrt140*", "*.pdb", "lib")


class Wine:
    def __init__(self, folder):
        assert WINDOWS_PYTHON.exists(), "./check --full installs Wine and a Python for Windows"
        self.drive = folder / "drive_c"
        outside = ("PYTHON", "NIPPON", "NUMBA", "DISPLAY", "WAYLAND", "VIRTUAL_ENV")
        self.env = {
            # Wine's drive Z: is this machine, where a mirror's certificate may be kept.
            name: f"Z:{value}" if name.startswith(FOR_DOWNLOADS) and value[:1] == "/" else value
            for name, value in os.environ.items()
            if not name.startswith(outside)
        }
        self.env |= {"WINEPREFIX": str(folder), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        self.env |= {"WINEDLLOVERRIDES": NO_ADD_ONS, "NIPPON_LANG": "en"}

    def __enter__(self):
        self._linux("wine", "winecfg", "-v", "win10")
        self._linux("wineserver", "--wait")
        (self.drive / "random.def").write_text(RANDOM_BYTES)
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        link = ("x86_64-w64-mingw32-ld", "--shared", "--entry", "0", "-o", library)
        self._linux(*link, self.drive / "random.def")
        shutil.copytree(WINDOWS_PYTHON.parent, self.drive / "Python", ignore=NOT_FROM_PYTHON_ORG)
        self.env |= {"WINEPATH": r"C:\Python", "WINEDLLOVERRIDES": f"{NO_ADD_ONS};{MICROSOFTS_OWN}"}
        return self

    def __exit__(self, *_):
        self.switch_off()
        # It holds over a gigabyte, and pytest keeps the folders of three runs.
        shutil.rmtree(self.drive)

    def switch_off(self):
        """Ends the programs of this machine alone."""
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)
        self._linux("wineserver", "--wait")

    def start(self, *command, cwd, **options):
        """As typed at the command prompt."""
        return subprocess.Popen(["wine", "cmd", "/c", *command], cwd=cwd, env=self.env, **options)

    def _linux(self, *command):
        subprocess.run(command, env=self.env, stdin=subprocess.DEVNULL, check=True, timeout=600)
