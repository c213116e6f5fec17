"""The dialog's last tab: what to check if nobody can connect, this computer's address, and a public one."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from dicebeast.errors import DicebeastError
from dicebeast_desktop.stage.invite.invitation import Invitation
from dicebeast_desktop.web.addresses import own_addresses, public_site
from dicebeast_desktop.widgets import column, frame, label, named, row, set_role

_CHECKS = (
    "Everyone is on this computer's Wi-Fi, with any VPN off.",
    "It is not a guest or hotel network, which keeps devices apart. A phone's hotspot works.",
    "Windows: when the firewall asks, allow Dicebeast. If you missed it, open “Allow an app through Windows Firewall”.",
    "macOS: allow Dicebeast in System Settings, under Privacy & Security, Local Network.",
)


class ConnectionTab(QWidget):
    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation = invitation
        checks = column(label("Check that", "heading"), spacing=6, margin=14)
        for number, check in enumerate(_CHECKS, 1):
            figure = label(str(number), "keyword")
            figure.setMinimumWidth(12)
            line = row(column(figure, None), label(check, wrap=True), spacing=10)
            line.setStretch(1, 1)
            checks.addLayout(line)
        self._address = named(QComboBox(), "This computer's address")
        self._address.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._address.activated.connect(lambda: invitation.set_options(address=self._address.currentData()))
        self._port = named(QSpinBox(minimum=1024, maximum=65535), "Port")
        self._port.setKeyboardTracking(False)
        self._port.editingFinished.connect(self._keep_port)
        where = row(self._address, label("Port"), self._port)
        where.setStretch(0, 1)
        self._public = named(QLineEdit(invitation.links.public), "Public address")
        self._public.setPlaceholderText("https://example.trycloudflare.com")
        self._public.editingFinished.connect(self._keep_public)
        self._advice = label(role="help", wrap=True)
        own = column(label("Or try another of this computer's addresses", "heading", True), where, margin=14)
        public = column(
            label("Players who are not in the room", "heading", True), self._public, self._advice, margin=14
        )
        self.setLayout(column(frame(checks), frame(own), frame(public), None))

    def refresh(self) -> None:
        self._address.setCurrentIndex(self._address.findData(self._invitation.address.ip))
        if not self._port.hasFocus():
            self._port.setValue(self._invitation.links.port)
        if self._advice.property("role") != "error":
            port = self._invitation.links.port
            self._advice.setText(
                f"Point a tunnel at http://127.0.0.1:{port}, and enter its public address here. The manual shows how."
            )

    def showEvent(self, event: QShowEvent) -> None:
        self._address.clear()
        for ip, adapter, _ in own_addresses():
            self._address.addItem(f"{ip} ({adapter})", ip)
        self.refresh()

    def _keep_port(self) -> None:
        if self._port.value() != self._invitation.links.port:
            self._invitation.set_options(port=self._port.value())
            self._port.setValue(self._invitation.links.port)

    def _keep_public(self) -> None:
        try:
            site = public_site(self._public.text())
        except DicebeastError as error:
            self._advice.setText(str(error))
            set_role(self._advice, "error")
        else:
            set_role(self._advice, "help")
            self._public.setText(site)
            self._invitation.set_options(public=site)
