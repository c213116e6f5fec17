"""A trainer's line in the list: their face and name, over their party."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from dicebeast.between_battles.members import trainer_caption
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Trainer
from dicebeast.content.teams import creatures_of
from dicebeast_desktop.pages.editors import RecordTable
from dicebeast_desktop.pages.editors.table_view import CellDelegate
from dicebeast_desktop.pages.trainers.painting import draw_portrait, prepare
from dicebeast_desktop.pages.trainers.roles import Roles
from dicebeast_desktop.scene.board.painting import LEFT, rounded, write
from dicebeast_desktop.scene.portraits import look_for, portrait
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.indexes import Index


class TrainerPainter(CellDelegate):
    """Paints a trainer's row in the list."""

    def __init__(self, table: RecordTable) -> None:
        super().__init__(table.view)
        self._table, self._roles = table, Roles(table.controller)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        campaign, em, colours = (
            self._table.controller.campaign,
            self._table.controller.settings.text_size,
            theme.colours(),
        )
        trainer = self._table.rows.record(index.row())
        assert isinstance(trainer, Trainer)
        painter.save()
        prepare(painter)
        painter.fillRect(option.rect, colours.panel)
        box = QRectF(option.rect).adjusted(0, 2, 0, -2)
        if option.state & QStyle.StateFlag.State_Selected:
            rounded(painter, box, colours.hover, 8)
            rounded(painter, QRectF(box.x(), box.y() + 10, 3, box.height() - 20), colours.accent)
        face = QRectF(box.x() + 8, box.center().y() - 1.5 * em, 3 * em, 3 * em)
        if look := look_for(campaign, trainer):
            draw_portrait(painter, face, look, campaign.picture)
        line = QRectF(face.right() + 8, box.y() + 4, box.right() - face.right() - 12, 1.4 * em)
        write(painter, line, trainer.name, em, colours.text, True, LEFT)
        line.translate(0, 1.5 * em)
        playing = self._roles.is_player(trainer)
        if whose := ("Away" if trainer.absent else "Player") if playing else trainer.group:
            tag = line.adjusted(line.width() - 3.8 * em, 3, 0, 3)
            write(painter, tag, whose, em - 3, colours.accent_text if playing else colours.muted, playing)
            line.setRight(tag.left())
        if not trainer.party:
            write(painter, line, "No party yet", em - 2, colours.muted, align=LEFT)
        side = round(1.75 * em)
        members = creatures_of(campaign, trainer.party[: int(line.width() // side)])
        if hero_of(campaign, trainer):
            write(painter, line, trainer_caption(campaign.system, campaign, trainer), em - 2, colours.muted, align=LEFT)
            members = []
        for place, creature in enumerate(members):
            if look := look_for(campaign, creature):
                drawn = portrait(look, side, painter.device().devicePixelRatioF(), campaign.picture)
                painter.drawPixmap(round(line.x()) + place * side, round(line.y()), drawn)
        painter.restore()
