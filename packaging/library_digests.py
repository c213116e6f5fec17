"""Records the digests of a released edition of the libraries, for "Update the Library".

Before the first change to a library after a release, run this and then raise `EDITION` in content/editions.py:

uv run python packaging/library_digests.py 2
"""

import argparse
import json
from pathlib import Path
from typing import Any

from dicebeast.content.editions import checksum, digest
from dicebeast.content.fields import Named
from dicebeast.content.library import records_in
from dicebeast.systems import SYSTEMS, load_system

FOLDER = Path(__file__).parents[1] / "resources" / "dicebeast_resources" / "libraries"


def edition_in(folder: Path) -> dict[str, Any]:
    """Each library's files, and each file's digests. Systems that read a file alike share its digests."""
    libraries: dict[str, dict[str, Any]] = {}
    files: dict[str, dict[str, dict[str, str]]] = {}
    for system in map(load_system, SYSTEMS):
        for library, names in system.libraries.items():
            texts = {name: (folder / name).read_bytes() for name in names if (folder / name).exists()}
            keys = []
            for name, text in texts.items():
                digests: dict[str, dict[str, str]] = {}
                for record in records_in(system, text):
                    if isinstance(record, Named):
                        digests.setdefault(record.kind, {})[record.id] = digest(record)
                keys.append(name if files.get(name, digests) == digests else f"{name} in {system.id}")
                files[keys[-1]] = digests
            libraries.setdefault(system.id, {})[library] = {"files": keys, "checksum": checksum(texts.values())}
    return {"libraries": libraries, "files": files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edition", type=int, help="the number of the edition")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="its libraries folder, if not this checkout's")
    arguments = parser.parse_args()
    path = FOLDER / "editions" / f"{arguments.edition}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(edition_in(arguments.folder), separators=(",", ":")) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
