"""Asks a running pet to free the serial port for `pio run -t upload`, and to take it back after. It needs no Node."""

import atexit
import os
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

Import("env")  # noqa: F821 (PlatformIO provides Import, which defines env)

PATIENCE_S = 2


def pet_home() -> Path:
    """The same folder as in desktop/base/store/home.ts."""
    if os.environ.get("TWINPET_HOME"):
        return Path(os.environ["TWINPET_HOME"])
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/twinpet"
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local") / "twinpet/Data"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "twinpet"


def ask_pet(action: str) -> None:
    try:
        port, token = ((pet_home() / name).read_text("utf-8").strip() for name in ("port", "token"))
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        # Unlike urllib, this uses no proxy and follows no redirect, so the token stays on this machine.
        with closing(HTTPConnection("127.0.0.1", int(port), timeout=PATIENCE_S)) as connection:
            connection.request("POST", f"/serial/{action}", b"{}", headers)
            status = connection.getresponse().status
    except (OSError, ValueError, OverflowError, HTTPException):
        # No pet runs. One that was killed leaves its files behind.
        return
    if status >= 300:
        print(f"The desktop pet did not {action} the serial port (HTTP {status}).")


def borrow_port(target, source, env):
    # A post-action would be skipped when the upload fails.
    atexit.register(ask_pet, "resume")
    ask_pet("release")


# It runs after the build, and before the platform looks for the port. `None` keeps it from being announced.
env.AddPreAction("upload", env.Action(borrow_port, None))  # noqa: F821
