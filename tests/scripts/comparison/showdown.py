"""Showdown's side of the comparison: installs the simulator, asks it, and keeps its answers between runs."""

import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
import zlib
from functools import cached_property
from pathlib import Path

PEER = "@pkmn/sim@0.10.11"
FOLDER = Path(tempfile.gettempdir()) / "dicebeast-comparison"
SCRIPT = Path(__file__).with_name("showdown.cjs")


class Showdown:
    def __init__(self):
        FOLDER.mkdir(exist_ok=True)
        self._version = PEER + SCRIPT.read_text(encoding="utf-8")
        self._kept = sqlite3.connect(FOLDER / "answers.sqlite", timeout=60, isolation_level=None)
        self._kept.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS answers (question BLOB PRIMARY KEY, answer BLOB)"
        )

    @cached_property
    def _node(self):
        if not (FOLDER / "node_modules").exists():
            subprocess.run([shutil.which("npm") or "npm", "install", "--silent", "--prefix", FOLDER, PEER], check=True)
        environment = os.environ | {"NODE_PATH": str(FOLDER / "node_modules")}
        pipe = subprocess.PIPE
        return subprocess.Popen(["node", SCRIPT], stdin=pipe, stdout=pipe, env=environment)

    def ask(self, request):
        """The answer to a battle's plan, or to `{"catalogue": generation}`."""
        line = json.dumps(request)
        key = hashlib.sha256((self._version + line).encode()).digest()
        if row := self._kept.execute("SELECT answer FROM answers WHERE question = ?", (key,)).fetchone():
            return json.loads(zlib.decompress(row[0]))
        self._node.stdin.write(f"{line}\n".encode())
        self._node.stdin.flush()
        answer = self._node.stdout.readline()
        parsed = json.loads(answer)
        self._kept.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", (key, zlib.compress(answer)))
        return parsed
