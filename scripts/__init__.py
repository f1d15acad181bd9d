"""What ./run, ./check and the build hook share. It needs only the standard library."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
