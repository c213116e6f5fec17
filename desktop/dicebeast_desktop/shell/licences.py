"""The licences of everything that Dicebeast is made of, for About and for the file that ships beside the program."""

import json
import re
from importlib.metadata import Distribution, PackageNotFoundError, distribution

import dicebeast_resources

FILE_NAME = "Licences.txt"
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)


def requirements() -> dict[str, Distribution]:
    """The installed packages that Dicebeast needs, directly or not, by name."""
    found: dict[str, Distribution] = {}
    waiting = [distribution("dicebeast")]
    while waiting:
        for line in waiting.pop().requires or ():
            if re.search(r"\bextra\s*==", line):
                continue
            try:
                package = distribution(re.split(r"[^\w.-]", line)[0])
            except PackageNotFoundError:
                continue  # it is for another system or another Python
            if package.name not in found:
                found[package.name] = package
                waiting.append(package)
    return dict(sorted(found.items(), key=lambda item: item[0].casefold()))


def licences() -> dict[str, str]:
    """Each text by its title: those in the resources, whose first line is the title, then each package's own."""
    texts = {}
    for file in sorted((dicebeast_resources.ROOT / "licences").glob("*.txt")):
        title, _, text = file.read_text(encoding="utf-8").partition("\n")
        texts[title] = text.strip()
    return texts | {f"{name} {package.version}": _licence_of(package) for name, package in requirements().items()}


def all_as_text() -> str:
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n" for title, text in licences().items())


def _licence_of(package: Distribution) -> str:
    if package.name.lower().startswith(("pyside6", "shiboken6")):
        return "Used under the GNU Lesser General Public License, version 3: see “Qt and PySide6”."
    files = package.files or []
    texts = [file.read_text("utf-8").strip() for file in files if _LICENCE_FILE.search(file.as_posix())]
    # A package written in Rust lists the libraries compiled into it.
    bills = [json.loads(file.read_text("utf-8")) for file in files if file.name.endswith(".cyclonedx.json")]
    parts = [part for bill in bills for part in bill.get("components", ()) if part.get("scope") == "required"]
    if parts:
        texts.append("It is built with these libraries; see “Standard licences” for their terms.")
        for part in parts:
            terms = ", ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
            authors = re.sub(r"\s*<.*?>", "", part.get("author", "its authors"))
            texts[-1] += f"\n{part['name']} {part['version']}, by {authors}: {terms}"
    return "\n\n".join(texts)
