"""Files that ship with Dicebeast: libraries, the manual, the web client."""

from pathlib import Path

ROOT = Path(__file__).parent
