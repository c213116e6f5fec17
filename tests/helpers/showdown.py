"""Pokémon Showdown's simulator, the peer of the benchmarks."""

import shutil
import subprocess

PEER = "@pkmn/sim@0.10.11"


def install_showdown(folder):
    """The environment variable by which node finds it, or None if it cannot be installed."""
    npm = shutil.which("npm")
    if not npm or subprocess.run([npm, "install", "--silent", "--prefix", folder, PEER], check=False).returncode:
        return None
    return {"NODE_PATH": str(folder / "node_modules")}
