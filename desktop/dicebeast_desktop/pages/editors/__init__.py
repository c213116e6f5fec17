"""Forms and tables for a campaign's records, generated from each system's sheets."""

from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.pages.editors.picture_box import PictureBox
from dicebeast_desktop.pages.editors.record_form import RecordForm
from dicebeast_desktop.pages.editors.sheet_table import SheetTable
from dicebeast_desktop.pages.editors.table import RecordTable

__all__ = ["PictureBox", "RecordForm", "RecordPicker", "RecordTable", "SheetTable"]
