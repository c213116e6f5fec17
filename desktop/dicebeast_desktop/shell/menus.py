"""The menu bar and its shortcuts. Qt turns Ctrl into Cmd on a Mac."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from dicebeast_desktop.settings import SPEEDS, TEXT_SIZES
from dicebeast_desktop.shell import dialogs
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.widgets import literal

if TYPE_CHECKING:
    from dicebeast_desktop.controller import CampaignController

Key = QKeySequence.StandardKey
Tool = Callable[["CampaignController", MainWindow], None]  # a menu item that needs an open campaign


def _press(key: Key) -> None:
    """Sends a standard key to the widget that has the focus, which knows what it means there."""
    if widget := QApplication.focusWidget():
        keys = QKeySequence(key)[0]  # type: ignore[index]
        QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers()))


class Menus(QObject):
    """Fills the main window's menu bar, and enables and names its items as campaigns and pages change."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._in_campaign: list[QAction] = []
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_battle(bar.addMenu("&Battle"))
        self._fill_view(bar.addMenu("&View"))
        self._go = bar.addMenu("&Go")
        self._in_campaign.append(self._go.menuAction())
        self._fill_help(bar.addMenu("&Help"))
        window.workspace_changed.connect(self._follow_workspace)
        self._follow_workspace()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._follow_focus)
        self._follow_focus()

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&New Campaign…", window.new_campaign, Key.New)
        self._add(menu, "&Open…", window.choose_campaign, Key.Open)
        self._recent = menu.addMenu("Open &Recent")
        self._recent.aboutToShow.connect(self._fill_recent)
        self._close_window = self._add(menu, "Close &Window", self._close_other_window, "Ctrl+W")
        self._close_window.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._close_campaign = self._add(menu, "&Close Campaign", window.leave_campaign)
        self._in_campaign.append(self._close_campaign)
        menu.addSeparator()
        self._add_tool(menu, "&Save a Copy…", dialogs.save_copy, "Ctrl+Shift+S")
        self._add(menu, "R&estore…", lambda: dialogs.choose_backup(window))
        menu.addSeparator()
        self._add_tool(menu, "&Import…", dialogs.import_file, "Ctrl+I")
        self._import_game = self._add_tool(menu, "Import a Fan &Game…", dialogs.import_game)
        self._paste_team = self._add_tool(menu, "&Paste a Team…", dialogs.paste_team)
        self._add_tool(menu, "Add a &Library…", dialogs.add_library)
        self._add_tool(menu, "&Update the Library…", dialogs.update_library)
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        self._undo = self._add(menu, "&Undo", partial(self._rewind, True), Key.Undo)
        self._redo = self._add(menu, "&Redo", partial(self._rewind, False), Key.Redo)
        menu.addSeparator()
        # In a Mac's own file dialogs these keys work only through menu items, which Qt knows by these exact names.
        for text, key in (
            ("Cu&t", Key.Cut),
            ("&Copy", Key.Copy),
            ("&Paste", Key.Paste),
            ("Select &All", Key.SelectAll),
        ):
            action = self._add(menu, text, partial(_press, key), key)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # the key itself stays with the widget

    def _fill_battle(self, menu: QMenu) -> None:
        self._add_tool(menu, "&Quick Battle…", dialogs.quick_battle, "Ctrl+B")
        self._add_tool(menu, "Re&ward the Party…", dialogs.reward_party)
        self._add_tool(menu, "D&ice Tray…", dialogs.open_dice_tray, "Ctrl+T")
        menu.addSeparator()
        self._add_tool(menu, "Invite &Players…", dialogs.invite_players)
        self._add_tool(menu, "Stage and &Overlay…", dialogs.open_stream)
        self._add_tool(menu, "Open the S&tage", dialogs.open_stage)
        self._add_tool(menu, "Save the &Board as a Picture…", dialogs.save_board)
        menu.addSeparator()
        self._add_choice(menu.addMenu("&Speed"), "speed", SPEEDS)
        self._add_tool(menu, "So&unds…", dialogs.open_sounds)
        self._add_switch(menu, "&Mute", "muted", "Ctrl+Shift+M")
        self._add_switch(menu, "Show O&dds", "show_odds")

    def _fill_view(self, menu: QMenu) -> None:
        self._add_choice(menu.addMenu("&Theme"), "dark", {"Dark": True, "Light": False})
        self._add_choice(menu.addMenu("Text &Size"), "text_size", TEXT_SIZES)
        self._add_switch(menu, "&Reduced Motion", "reduced_motion")
        self._add_switch(menu, "&Idle Motion", "idle_motion")
        self._add_switch(menu, "Show &Hints", "show_hints")

    def _fill_help(self, menu: QMenu) -> None:
        def read(page: str = "") -> None:
            dialogs.open_manual(window, page)

        def rules() -> None:
            read(window.workspace.controller.system.id if window.workspace else "index")

        window = self._window
        self._add(menu, "Help for This &Screen", read, "F1")
        self._add(menu, "&Manual", partial(read, "index"))
        self._in_campaign.append(self._add(menu, "This Campaign's &Rules", rules))
        self._add(menu, "&Keyboard Shortcuts", partial(read, "shortcuts"))
        menu.addSeparator()
        about = self._add(menu, "&About Dicebeast", lambda: dialogs.show_about(window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _fill_recent(self) -> None:
        self._recent.clear()
        for path in self._window.settings.recent_campaigns():
            name = literal(f"{path.stem} ({path.parent.name})")
            self._add(self._recent, name, partial(self._window.open_campaign, path))
        if self._recent.isEmpty():
            self._recent.addAction("None yet").setEnabled(False)

    def _follow_workspace(self) -> None:
        workspace = self._window.workspace
        for action in self._in_campaign:
            action.setEnabled(workspace is not None)
        for action in (self._import_game, self._paste_team):
            action.setVisible(not workspace or workspace.controller.system.has("pastes"))
        self._go.clear()
        if workspace:
            workspace.undo_changed.connect(self._name_undo)
            for number, title in enumerate(workspace.entries, 1):
                name = workspace.controller.glossary.page(title)
                self._add(self._go, name, partial(workspace.show_page, title), f"Ctrl+{number}" * (number < 10))
        self._name_undo()

    def _other_window(self) -> QWidget | None:
        active = QApplication.activeWindow()
        return None if active is self._window else active

    def _follow_focus(self) -> None:
        """Points Cmd+W at the active window.

        A Mac has one menu bar, and Cmd+W in the manual must not close the campaign.
        """
        elsewhere = self._other_window() is not None
        self._close_window.setVisible(elsewhere)
        self._close_campaign.setShortcut(QKeySequence("" if elsewhere else "Ctrl+W"))

    def _close_other_window(self) -> None:
        if other := self._other_window():
            other.close()

    def _name_undo(self) -> None:
        workspace = self._window.workspace
        labels = workspace.page.undo_labels() if workspace else (None, None)
        for action, verb, what in zip((self._undo, self._redo), ("&Undo", "&Redo"), labels, strict=True):
            action.setText(f"{verb} {literal(what or '')}".strip())
            action.setEnabled(what is not None)

    def _rewind(self, back: bool) -> None:
        if workspace := self._window.workspace:
            page = workspace.page
            page.commit()
            if page.undo_labels()[0 if back else 1] is not None:
                (page.undo if back else page.redo)()

    def _add(self, menu: QMenu, text: str, do: Callable[[], object], keys: "str | Key" = "") -> QAction:
        action = menu.addAction(text)
        action.triggered.connect(lambda: do())
        action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys))
        return action

    def _add_tool(self, menu: QMenu, text: str, tool: Tool, keys: str = "") -> QAction:
        def use() -> None:
            if workspace := self._window.workspace:
                workspace.page.commit()
                tool(workspace.controller, self._window)

        self._in_campaign.append(action := self._add(menu, text, use, keys))
        return action

    def _add_switch(self, menu: QMenu, text: str, setting: str, keys: str = "") -> None:
        settings = self._window.settings
        action = self._add(menu, text, lambda: setattr(settings, setting, not getattr(settings, setting)), keys)
        self._tick(menu, action, setting, True)

    def _add_choice(self, menu: QMenu, setting: str, values: Mapping[str, object]) -> None:
        group = QActionGroup(menu)
        for name, value in values.items():
            action = group.addAction(self._add(menu, name, partial(setattr, self._window.settings, setting, value)))
            self._tick(menu, action, setting, value)

    def _tick(self, menu: QMenu, action: QAction, setting: str, value: object) -> None:
        def refresh() -> None:
            action.setChecked(getattr(self._window.settings, setting) == value)

        action.setCheckable(True)
        menu.aboutToShow.connect(refresh)
        refresh()
