"""The sidebar's line drawings."""

from PySide6.QtGui import QIcon, QPixmap

# SVG paths on a grid of 24, by page.
_PATHS = {
    "Battle": "M12 2l8.5 5v10L12 22l-8.5-5V7zM12 7.5l4.6 8H7.4zM12 2v5.5M3.5 17l3.9-1.5M20.5 17l-3.9-1.5",
    "Encounters": "M5 21V3.5M5 4.5h14l-3.5 4.5 3.5 4.5H5",
    "History": "M3.5 12a8.5 8.5 0 1 0 2.6-6.1L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
    "Trainers": "M8 7.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c0-3.8 3-6 7.5-6s7.5 2.2 7.5 6",
    "Species": "M4 3.5L9 7h6l5-3.5V13c0 4.5-3.5 7.5-8 7.5S4 17.5 4 13zM9 12v1M15 12v1M11 16.5h2",
    "Moves": "M13.5 2.5L5 13.5h6l-.5 8 8.5-11h-6z",
    "Abilities": "M12 3l2.6 5.9 6.4.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.5l6.4-.6z",
    "Items": "M5 8h14l1 12.5H4zM8.5 11V7a3.5 3.5 0 0 1 7 0v4",
    "Conditions": "M12 3c3.5 4.5 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 8.5 7.5 12 3z",
    "Lab": "M8.5 3h7M10 3v6.5L4.5 19c-.5 1 0 2 1.2 2h12.6c1.2 0 1.7-1 1.2-2L14 9.5V3M7 15h10",
    "Journal": "M12 6.5C10 4.8 7 4.5 3 4.5V18c4 0 7 .3 9 2 2-1.7 5-2 9-2V4.5c-4 0-7 .3-9 2V20",
    "House Rules": "M3 11.5L12 3.5l9 8M5.5 9.5v11h13v-11M9.5 14.5l2 2 3.5-4",
}
_SPEAKER = "M3 9.5v5h3.5L11.5 19V5l-5 4.5z"
_WAVES, _CROSS = "M15 9a4 4 0 0 1 0 6M17.5 6a8 8 0 0 1 0 12", "M15.5 9.5l5 5M20.5 9.5l-5 5"
# Wider than the drawing, since Qt has no setting for the gap after a button's icon.
_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="104" height="72" viewBox="0 0 34.7 24"><path d="{}" fill="none" '
    'stroke="{}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>'
)
# Both read on the dark theme and on the light.
_COLOURS = {QIcon.State.Off: "#828ca4", QIcon.State.On: "#dc9a14"}


def page_icon(title: str) -> QIcon:
    icon = QIcon()
    for state, colour in _COLOURS.items():
        picture = QPixmap()
        picture.loadFromData(_SVG.format(_PATHS[title], colour).encode())
        icon.addPixmap(picture, state=state)
    return icon


def speaker_icon(muted: bool) -> QIcon:
    picture, colour = QPixmap(), _COLOURS[QIcon.State.On if muted else QIcon.State.Off]
    picture.loadFromData(_SVG.format(_SPEAKER + (_CROSS if muted else _WAVES), colour).encode())
    return QIcon(picture.copy(0, 0, picture.height(), picture.height()))
