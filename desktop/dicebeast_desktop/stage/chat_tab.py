"""The panel's Chat and bots tab: the numbered moves, and the addresses for a Stream Deck or a bot."""

from dicebeast_desktop.stage.controller import StreamController
from dicebeast_desktop.stage.remote import COMMANDS
from dicebeast_desktop.stage.served_tab import ServedTab
from dicebeast_desktop.widgets import column, label, row, tick_box

_NUMBERED = "Show the moves on offer, numbered"


class ChatTab(ServedTab):
    WHICH = "Command"

    def __init__(self, stream: StreamController) -> None:
        settings = stream.controller.settings
        super().__init__(stream.remote, COMMANDS)
        numbered = tick_box(_NUMBERED, _NUMBERED, settings.chat_menu, "")
        numbered.toggled.connect(lambda on: setattr(settings, "chat_menu", on))
        for_chat = "For chat to call out, on the Stage and the overlay. A side that hides its unused moves shows none."
        about = "The remote lets a Stream Deck or a bot on this computer hold, reveal and choose."
        self.advice.setText(
            "On a Stream Deck, paste this into a Website action that runs in the background. Keep it off your stream."
        )
        chat = column(numbered, label(for_chat, "help", wrap=True), spacing=4)
        parts = label(about, "muted", wrap=True), row(self.switch, self.state, None), self.form
        self.setLayout(column(chat, *parts, None, spacing=14))
        self.refresh()
