"""What goes into the frozen app, and what stays out."""

import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path
from pkgutil import iter_modules

import PIL
from identity import ROOT
from PyInstaller.utils.hooks import copy_metadata

from dicebeast_desktop.shell.licences import requirements

# PyInstaller's description of a file: its place in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

PACKAGES = (ROOT / "engine/dicebeast", ROOT / "desktop/dicebeast_desktop", ROOT / "resources/dicebeast_resources")
ENTRY = ROOT / "desktop/dicebeast_desktop/__main__.py"

# All of these are under the LGPL. Those after PrintSupport are there for the plugins.
QT_LIBRARIES = {"Core", "Gui", "Widgets", "PrintSupport", "Svg", "DBus", "OpenGL", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    "platforms": {"qwindows", "qcocoa", "qxcb", "qwayland", "qoffscreen"},
    "imageformats": {"qgif", "qjpeg", "qwebp", "qico", "qsvg"},
    "iconengines": {"qsvgicon"},
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "printsupport": {"cupsprintersupport"},
    "platformthemes": {"qxdgdesktopportal"},
    "platforminputcontexts": {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
}
# The interface is in English alone, and nothing is drawn with OpenGL.
UNUSED = re.compile(r"/translations/|opengl32sw|pyside6qml|\.dist-info/(direct_url\.json|sboms/(pyside|shiboken))")
# readline is under the GPL. Without ssl and _hashlib there is no OpenSSL: hashlib has digests of its own.
UNUSED_MODULES = ("readline", "curses", "tkinter", "ssl", "_ssl", "_hashlib", "PySide6.QtNetwork", "PySide6.QtDBus")
# Pillow only writes clips. Without these it leaves behind its libraries for AVIF, fonts and colour profiles.
PILLOW_FORMATS = ("GifImagePlugin", "WebPImagePlugin")
UNUSED_OF_PILLOW = re.compile(r"ImagePlugin$|_avif|_imaging(ft|cms|tk|morph)|Image(Qt|Tk|Show|Cms|Font|Draw|Grab)")
# miniaudio's compiled part imports this, where PyInstaller cannot see it.
UNSEEN_MODULES = ("_cffi_backend",)
# These are stamped with a newer macOS than the Qt that they wrap and the wheel that they come in.
PYSIDE_BINDINGS = re.compile(r"(Qt\w+|Shiboken|libpyside6\w*|libshiboken6)\.abi3\.")

# Linux has the rest itself, and an older copy of a library such as glib or libstdc++ would break the system's own.
NOT_ON_EVERY_LINUX = re.compile(r"lib(python|sqlite3|ffi|bz2|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util))")
# The native libraries, outside Python packages, that a text in dicebeast_resources/licences covers.
LICENSED = re.compile(
    r"(lib)?(python|ffi|expat|mpdec|z\.|zlib|sqlite3|bz2|bzip2|lzma|xcb-|icu|Qt|pyside|shiboken"
    r"|vcruntime|msvcp|ucrtbase|api-ms-win)",
    re.IGNORECASE,
)


def own_modules() -> list[str]:
    """All of them, since systems and migrations are imported by name."""
    files = (file.relative_to(package.parent) for package in PACKAGES for file in package.rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if not name.endswith("__main__"))


def data_files() -> list[tuple[str, str]]:
    """Alembic reads its revisions as source, and About reads each package's licence from its metadata."""
    own = [
        (str(file), str(file.parent.relative_to(package.parent)))
        for package in PACKAGES
        for file in package.rglob("*")
        if file.is_file() and file.suffix != ".pyc" and (file.suffix != ".py" or "migrations" in file.parts)
    ]
    return own + [entry for name in ("dicebeast", *requirements()) for entry in copy_metadata(name)]


def unwanted_modules() -> list[str]:
    """Development tools would otherwise ride in on a library's optional imports, with no licence beside them."""
    needed = {"dicebeast", *requirements()}
    tools = [module for module, owners in packages_distributions().items() if needed.isdisjoint(owners)]
    tools = [module for module in tools if module.isidentifier() and not module.startswith("__")]
    pillow = (module.name for module in iter_modules(PIL.__path__) if module.name not in PILLOW_FORMATS)
    return [*UNUSED_MODULES, *tools, *(f"PIL.{name}" for name in pillow if UNUSED_OF_PILLOW.search(name))]


def wanted(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(Path(entry[0]).as_posix(), entry[1])]


def _is_wanted(place: str, source: str) -> bool:
    if UNUSED.search(place):
        return False
    if plugin := re.search(r"^PySide6/.*plugins/([\w-]+)/(?:lib)?([\w-]+)", place):
        return plugin[2] in QT_PLUGINS.get(plugin[1], ())
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)", place):
        return library[1] in QT_LIBRARIES
    if sys.platform == "linux" and "/" not in place and source.startswith(("/lib", "/usr/lib")):
        return bool(NOT_ON_EVERY_LINUX.match(place))
    return True


def oldest_macos(binaries: list[Entry]) -> str:
    """The oldest macOS that these binaries were built for. A wheel's name may claim an older one."""
    from PyInstaller.utils.osx import macosx_version_min

    files = [source for place, source, kind in binaries if kind != "SYMLINK" and not PYSIDE_BINDINGS.search(place)]
    major, minor, _ = max(macosx_version_min(file) for file in files)
    return f"{major}.{minor}"


def check_licensed(binaries: list[Entry]) -> None:
    loose = [place for place, _, kind in binaries if kind == "BINARY" and len(Path(place).parts) == 1]
    if strangers := [place for place in loose if not LICENSED.match(place)]:
        raise SystemExit(f"No licence is shipped for {', '.join(strangers)}; add it, or leave the library out.")
