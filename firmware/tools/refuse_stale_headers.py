"""Stops `pio run` when shared/ has changed since `npm run gen`. It needs no Node."""

import hashlib
import sys
from pathlib import Path

Import("env")  # noqa: F821 (PlatformIO provides Import, which defines env)


def stale_sources(root: Path) -> list:
    stale = []
    for line in (root / "firmware/generated/sources.sha256").read_text("utf-8").splitlines():
        recorded, name = line.split("  ", 1)
        path = root / name
        text = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else b""
        if hashlib.sha256(text).hexdigest() != recorded:
            stale.append(name)
    return stale


changed = stale_sources(Path(env.subst("$PROJECT_DIR")))  # noqa: F821
if changed:
    sys.stderr.write(f"The generated headers are stale: {', '.join(changed)} changed.\nRun `npm run gen` first.\n")
    env.Exit(1)  # noqa: F821
