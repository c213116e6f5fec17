"""Works the window as a user does: by what its controls say."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QLineEdit, QMenu, QWidget


def settle():
    """Lets queued calls, layouts and deletions happen."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def buttons(root):
    return [button for button in root.findChildren(QAbstractButton) if button.isVisible() and button.isEnabled()]


def find_button(root, text):
    named = (b for b in buttons(root) if text in (plain(b.text()), b.accessibleName()))
    return next(named, None)


def click(root, text):
    settle()
    button = find_button(root, text)
    assert button, f"No button says {text!r}, only {[b.text() or b.accessibleName() for b in buttons(root)]}"
    spot = button.rect().center()
    if button.inherits("QCheckBox") or button.inherits("QRadioButton"):
        spot.setX(8)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)
    settle()


def control(root, name, kind=QWidget):
    """The visible control with this accessible name."""
    settle()
    found = [w for w in root.findChildren(kind) if w.isVisible() and w.accessibleName() == name]
    assert found, f"No control is named {name!r}"
    return found[0]


def type_into(root, name, text, enter=True):
    field = control(root, name)
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)
    settle()


def trigger(root, text):
    """Chooses the menu entry that says this."""
    for menu in root.findChildren(QMenu):
        menu.aboutToShow.emit()
        for action in menu.actions():
            if plain(action.text()) == text and action.isEnabled():
                action.trigger()
                settle()
                return
    raise AssertionError(f"No menu offers {text!r}")


def top_dialog(root):
    settle()
    shown = [dialog for dialog in root.findChildren(QDialog) if dialog.isVisible()]
    assert shown, "No dialog is open"
    return shown[-1]


def _chooser(root):
    settle()
    return [each for each in root.findChildren(QFileDialog) if each.isVisible()][-1]


def suggested_name(root):
    return _chooser(root).findChild(QLineEdit, "fileNameEdit").text()


def choose_path(root, path):
    """Answers the open file chooser."""
    dialog = _chooser(root)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    settle()


def words_on(root):
    settle()
    return "\n".join(label.text() for label in root.findChildren(QLabel) if label.isVisible())
