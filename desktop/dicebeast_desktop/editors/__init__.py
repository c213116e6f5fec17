"""Forms and tables for a campaign's records, generated from each system's sheets."""

from dicebeast_desktop.editors.form import RecordForm
from dicebeast_desktop.editors.picker import RecordPicker
from dicebeast_desktop.editors.picture_well import PictureWell
from dicebeast_desktop.editors.sheet_table import SheetTable
from dicebeast_desktop.editors.table import RecordTable

__all__ = ["PictureWell", "RecordForm", "RecordPicker", "RecordTable", "SheetTable"]
