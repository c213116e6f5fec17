"""What the overlay and the remote share: a server for this computer alone, whose port and token are preferences."""

from secrets import token_urlsafe
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from dicebeast_desktop.settings import Settings


class _Stoppable(Protocol):
    def stop(self) -> None: ...


Server = TypeVar("Server", bound=_Stoppable)


class LocalService(QObject, Generic[Server]):
    """Starts and stops a server, and gives its addresses, which stay the same from one evening to the next."""

    NAME: str  # what the GM calls it, and the start of its preferences' names
    toggled = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._server: Server | None = None

    @property
    def running(self) -> bool:
        return self._server is not None

    @property
    def port(self) -> int:
        return int(getattr(self._settings, f"{self.NAME}_port"))

    def set_port(self, port: int) -> None:
        setattr(self._settings, f"{self.NAME}_port", port)

    def renew_token(self) -> None:
        setattr(self._settings, f"{self.NAME}_token", token_urlsafe(18))

    def address(self, ending: str = "") -> str:
        return f"http://127.0.0.1:{self.port}/{self._token()}/{ending}"

    def start(self) -> None:
        """Raises a DicebeastError if the port is taken."""
        if not self._server:
            self._server = self._serve(self.port, self._token())
            self.toggled.emit()

    def stop(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None
            self.toggled.emit()

    def _serve(self, port: int, token: str) -> Server:
        raise NotImplementedError

    def _token(self) -> str:
        if not getattr(self._settings, f"{self.NAME}_token"):
            self.renew_token()
        return str(getattr(self._settings, f"{self.NAME}_token"))
