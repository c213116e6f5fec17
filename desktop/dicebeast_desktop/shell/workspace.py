"""An open campaign: the sidebar and its pages."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QPushButton, QSizePolicy, QStackedWidget, QWidget

from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.shell.invite_button import InviteButton
from dicebeast_desktop.shell.mute_button import MuteButton
from dicebeast_desktop.shell.page_icons import page_icon
from dicebeast_desktop.shell.page_list import PAGES
from dicebeast_desktop.shell.update_offer import UpdateOffer
from dicebeast_desktop.widgets import (
    OneLine,
    button,
    column,
    follow_text_size,
    frame,
    label,
    row,
    set_role,
    stop_timers,
)
from dicebeast_desktop.widgets.files import dropped_file


class Workspace(QWidget):
    """The sidebar and the page that it has chosen. Each page is made when it is first shown."""

    undo_changed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller
        self.entries = {e.title: e for e in PAGES if not e.kind or e.kind in controller.system.models}
        self.pages: dict[str, Page] = {}
        self.title = ""
        self._stack = QStackedWidget()
        self._status = label("All changes saved", "help", wrap=True)
        self._buttons = {title: self._nav_button(title) for title in self.entries}
        group = QButtonGroup(self)
        for nav in self._buttons.values():
            group.addButton(nav)

        campaign = (
            OneLine(controller.campaign.name, "help"),
            label(controller.system.name.removesuffix(" rules") + " rules", "help"),
        )
        heading = column(label("Dicebeast", "brand"), *campaign, spacing=2, margin=8)
        status = row(8, self._status, MuteButton(controller.settings), spacing=0)
        status.setStretch(1, 1)
        status.setContentsMargins(0, 4, 0, 0)
        footer = column(InviteButton(controller), status, spacing=2)
        sidebar = frame(column(heading, self._page_list(), None, footer, spacing=2, margin=9), "sidebar")
        follow_text_size(sidebar, controller.settings, lambda em: sidebar.setFixedWidth(min(12 * em, 180)))
        self.setLayout(row(sidebar, column(UpdateOffer(controller), self._stack, margin=14), spacing=0))

        controller.saved.connect(self._show_saved)
        controller.page_wanted.connect(self.show_page)
        controller.changed.connect(self.undo_changed)
        self.setAcceptDrops(True)
        self.show_page("Battle")

    @property
    def page(self) -> Page:
        return self.pages[self.title]

    def show_page(self, title: str, subject: object = None) -> None:
        if self.title:
            self.page.commit()
        if title not in self.pages:
            page = self.entries[title].make(self.controller)
            page.undo_changed.connect(self.undo_changed)
            self.pages[title] = page
            self._stack.addWidget(page)
        self.title = title
        self._buttons[title].setChecked(True)
        self._stack.setCurrentWidget(self.page)
        self.page.setFocus()
        if subject is not None:
            self.page.reveal(subject)
        self.undo_changed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        """Imports a file or folder that no page took for itself."""
        from dicebeast_desktop.pages.exchange import import_file

        if path := dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            import_file(self.controller, self, path)

    def shut_down(self) -> None:
        # Qt styles and lays out new widgets a moment later, and some then read the file, which would be closed.
        for waiting in (QEvent.Type.PolishRequest, QEvent.Type.LayoutRequest):
            QCoreApplication.sendPostedEvents(None, waiting)
        self.page.commit()
        for page in self.pages.values():
            page.shut_down()
        self.controller.closing.emit()
        stop_timers(self)

    def _page_list(self) -> QBoxLayout:
        lines = column(spacing=1)
        for title, entry in self.entries.items():
            if entry.heading:
                lines.addWidget(label(entry.heading.upper(), "group"))
            lines.addWidget(self._buttons[title])
        return lines

    def _nav_button(self, title: str) -> QPushButton:
        nav = button(self.controller.glossary.page(title), lambda: self.show_page(title), "nav")
        nav.setCheckable(True)
        # With very large text in a small window, the buttons close up.
        nav.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        nav.setMinimumHeight(28)
        nav.setIcon(page_icon(title))
        nav.setIconSize(QSize(26, 18))
        nav.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return nav

    def _show_saved(self, saved: bool) -> None:
        role = "help" if saved else "error"
        if self._status.property("role") != role:
            self._status.setText("All changes saved" if saved else "The last change was not saved")
            set_role(self._status, role)
