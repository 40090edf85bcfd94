"""Where we keep what can be lost without harm."""

import os
from pathlib import Path


def cache_folder(purpose: str) -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "worldgraph", purpose)
