"""The battle as an audience sees it: the Stage window, the overlay for OBS, and their control panel."""

from dicebeast_desktop.stage.panel import open_stage, open_stream
from dicebeast_desktop.stage.snapshot import save_board

__all__ = ["open_stage", "open_stream", "save_board"]
