"""How the app introduces itself to Windows and macOS."""

from pathlib import Path

from dicebeast import __version__
from dicebeast.campaign.tables import SUFFIX

VERSION = __version__
ROOT = Path(__file__).resolve().parent.parent
ICONS = ROOT / "resources" / "dicebeast_resources" / "icon"
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if line.startswith("Copyright"))

BUNDLE_ID = "org.dicebeast.Dicebeast"
_CAMPAIGN_TYPE = "org.dicebeast.campaign"
INFO_PLIST = {
    "CFBundleVersion": VERSION,
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSLocalNetworkUsageDescription": "Dicebeast lets your players join from their phones when you invite them.",
    "NSPrincipalClass": "NSApplication",
    "LSApplicationCategoryType": "public.app-category.role-playing-games",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Dicebeast campaign",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "dicebeast.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_CAMPAIGN_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _CAMPAIGN_TYPE,
            "UTTypeDescription": "Dicebeast campaign",
            "UTTypeIconFile": "dicebeast.icns",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.lstrip(".")]},
        }
    ],
}


def windows_version(program: str) -> object:
    """What Explorer shows under Properties, Details."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {
        "CompanyName": "The Dicebeast maintainers",
        "FileDescription": "Dicebeast",
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Dicebeast",
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*fact) for fact in facts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )
