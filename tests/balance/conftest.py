from tests.cli.terminal import nippon

__all__ = ["nippon"]
