"""Each socket is an open file. Past the system's limit, visitors would get no reason."""

import logging
import sys
from contextlib import suppress

from msgspec.structs import replace

from matchnight.live.limits import Limits

# For the store, page loads, and the sockets that are being refused.
_FEWEST_SPARE, _MOST_SPARE = 64, 1000
_MACOS_CEILING = 10240
# A party at home need not hear of a limit above this.
_PLENTY = 500

logger = logging.getLogger(__name__)


def fit_to_open_files(limits: Limits) -> Limits:
    """Ask for files enough, and allow only the sockets that they can hold."""
    files = _ask_for(limits.sockets + _MOST_SPARE)
    sockets = max(1, files - min(max(files // 10, _FEWEST_SPARE), _MOST_SPARE))
    if sockets >= limits.sockets:
        return limits
    if sockets < _PLENTY or limits.sockets != Limits().sockets:
        message = "Only %d screens can connect, as the system allows %d open files (ulimit -Hn)."
        logger.warning(message, sockets, files)
    return replace(limits, sockets=sockets)


def _ask_for(files: int) -> int:
    if sys.platform == "win32":
        return files
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= files:
        return files
    wanted = files if hard == resource.RLIM_INFINITY else min(files, hard)
    for tried in (wanted, max(soft, min(wanted, _MACOS_CEILING))):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (tried, hard))
            return tried
    return soft
