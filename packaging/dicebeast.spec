# PyInstaller's recipe for all three systems. Run it through build.py.
import os
import sys

sys.path.insert(0, SPECPATH)
import contents
import identity

WINDOWS, MAC = sys.platform == "win32", sys.platform == "darwin"

found = Analysis(
    [str(contents.ENTRY)],
    pathex=[str(package.parent) for package in contents.PACKAGES],
    hiddenimports=[*contents.own_modules(), *contents.UNSEEN_MODULES],
    datas=contents.data_files(),
    excludes=contents.unwanted_modules(),
)
binaries, datas = contents.wanted(found.binaries), contents.wanted(found.datas)
contents.check_licensed(binaries)
modules = PYZ(found.pure)


def program(name, console):
    return EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(identity.ICONS / "dicebeast.ico") if WINDOWS else None,
        version=identity.windows_version(name) if WINDOWS else None,
        # With an identity, PyInstaller signs for the hardened runtime, which notarising needs.
        codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        entitlements_file=os.path.join(SPECPATH, "entitlements.plist") if MAC else None,
    )


if WINDOWS:
    # Windows ignores case, so the console program cannot be dicebeast.exe.
    programs = [program("Dicebeast", console=False), program("dicebeast-cli", console=True)]
else:
    programs = [program("Dicebeast", console=False) if MAC else program("dicebeast", console=True)]
folder = COLLECT(*programs, binaries, datas, name="Dicebeast", upx=False)

if MAC:
    BUNDLE(
        folder,
        name="Dicebeast.app",
        icon=str(identity.ICONS / "dicebeast.icns"),
        bundle_identifier=identity.BUNDLE_ID,
        version=identity.VERSION,
        info_plist=identity.INFO_PLIST | {"LSMinimumSystemVersion": contents.oldest_macos(binaries)},
    )
