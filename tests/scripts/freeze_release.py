"""The fuller files that are frozen once a format is released: a library, and one of every kind of record."""

import io
import wave

from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dicebeast import Campaign, Creature, Edit, Species, Trainer, load_system
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.journal import Drama, Entry, SoloTables, written
from dicebeast.content.place import Place, WildRow, WildTable
from dicebeast.content.records import Calendar, SoundSet
from dicebeast.content.stream_look import StreamLook
from dicebeast.exchange.rules_file import write_rules_file
from dicebeast.exchange.team_file import write_team_file
from scripts import freeze_battles as battles

LIBRARIES = {
    "same": "gen4",
    "energy": "modern",
    "fakemon": "starter",
    "abs12": "starter",
    "coin": "starter",
    "custom": "gen4",
}
HOUSE_RULE = {
    "name": "Second wind",
    "rules": [
        {
            "when": "ends the round",
            "tests": [{"test": "chance", "chance": 50}],
            "then": [{"effect": "regain hp", "amount": {"amount": "points", "points": "1d2"}}],
        }
    ],
}


def freeze_fully(path, system_id):
    """Writes the campaign, and beside it a team file and a rules file that are named after the system."""
    system = load_system(system_id)
    options = system.options("adventure" if "ability" in system.models else "table")
    with Campaign.create(path, system, options, LIBRARIES[system_id]) as campaign:
        encounters = battles.encounters_for(campaign)
        trainer = _add_pictures_and_notes(campaign, campaign.get(Trainer, encounters[-1].home.teams[0].trainer))
        team = write_team_file(system, campaign, trainer, campaign.picture)
        path.with_name(f"{system_id}.dicebeast-team").write_bytes(team)
        battles.pause_everywhere(campaign, encounters)
        _add_a_season(campaign, trainer)
        path.with_name(f"{system_id}.dicebeast-rules").write_bytes(write_rules_file(system, campaign))
        battles.settle_a_capture(campaign, encounters[0])
        battles.draft_an_aftermath(campaign, encounters[0].changed(music=picture_id(_silence(30))))
        campaign.set_note("open battle", str(battles.pause_after_rulings(campaign, encounters[0]).id))


def _drawn_face(colour, file_format):
    image = QImage(96, 96, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent if file_format == "PNG" else Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colour))
        for x, y, radius in ((24, 22, 14), (72, 22, 14), (48, 54, 36)):
            painter.drawEllipse(QPoint(x, y), radius, radius)
        painter.setBrush(Qt.GlobalColor.black)
        for x in (35, 61):
            painter.drawEllipse(QPoint(x, 48), 4, 6)
        painter.drawArc(34, 54, 28, 20, 200 * 16, 140 * 16)
    buffer = QBuffer()
    image.save(buffer, file_format)
    return bytes(buffer.data().data())


def _silence(milliseconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16 * milliseconds))
    return file.getvalue()


def _by_id(*files):
    return {picture_id(file): file for file in files}


def _add_pictures_and_notes(campaign, trainer):
    lead, second = (campaign.get(Creature, each) for each in trainer.party[:2])
    cry = _silence(10)
    sheets = [
        trainer.changed(role="player", group="Tuesday"),
        lead.changed(name="Zoë <3", flip_picture=True),
        campaign.get(Species, second.species).changed(cry=picture_id(cry), portrait_seed=7),
    ]
    faces = [_drawn_face("peru", "JPEG"), _drawn_face("seagreen", "PNG"), _drawn_face("orchid", "PNG")]
    put = [
        sheet.changed(picture=picture_id(face), notes=f"A secret about {sheet.name}.\n“Ask the 竜.”")
        for sheet, face in zip(sheets, faces, strict=True)
    ]
    campaign.apply(Edit("Pictures", put, pictures=_by_id(*faces, cry)))
    return put[0]


def _add_a_season(campaign, trainer):
    logo, hit, music = _drawn_face("gold", "PNG"), _silence(20), _silence(30)
    rows = [WildRow(species=species.id, weight=weight) for weight, species in enumerate(campaign.all(Species)[:3], 1)]
    table = WildTable(method="Wading", time="night", area="East bank", rows=rows)
    models = campaign.system.models
    put = [
        Place(name="Mire", region="Fens", music=picture_id(music), trainers=[trainer.id], tables=[table]),
        models["house rule"].model_validate(HOUSE_RULE),
        models["condition"].model_validate(HOUSE_RULE | {"name": "Rested", "duration": 2}),
        Calendar(day=12),
        Drama(value=2, climax=True),
        SoloTables(up_to=(1, 3, 6, 9, 11)),
        *written(campaign, Entry(note="It began to snow."), Entry(topic="oracle", question="Is it safe?", result="No")),
        SoundSet(replaced={"hurt": picture_id(hit)}),
        StreamLook(logo=picture_id(logo), home_colour="#2266cc", font="Inter"),
    ]
    campaign.apply(Edit("A season", put, pictures=_by_id(logo, hit, music)))
