"""An amount of HP: a share of something, or a number that each system converts to its own scale."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.state import Fighter
from dicebeast.content.fields import Sheet
from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula, damage_taken, foes_hits, value_of
from dicebeast.effects.scene import Scene
from dicebeast.effects.terms import UNNAMED, InWords, Names, OptionalType, Share, share_of

SCALE_WORDS = {
    "HP": "HP",
    "video-game HP": "HP (as the video games count it)",
    "condition HP": "HP (scaled like poison)",
}


class ShareOf(Sheet):
    model_config = ConfigDict(title="A share")
    amount: Literal["share"] = "share"
    share: Share = Field("1/8", title="Share", description="Rounded down, and at least 1.")
    of: Literal[
        "its maximum HP", "its HP", "the user's maximum HP", "the user's HP", "the HP lost",
        "the damage that the user took", "the remembered amount",
    ] = Field("its maximum HP", title="Of", description="“Its” is whoever loses or regains the HP.")  # fmt: skip
    type: OptionalType = Field("", title="By weakness to", description="Scaled by the type chart, as this type's move.")

    def phrase(self, names: Names = UNNAMED) -> str:
        share = "twice" if self.share == "double" else f"{self.share} of"
        return f"{share} {self.of}" + (f", scaled by its weakness to {self.type}" if self.type else "")

    def hp(self, scene: Scene, fighter: Fighter) -> int:
        user = scene.user or scene.holder
        whole: float
        match self.of:
            case "its maximum HP":
                whole = fighter.max_hp
            case "its HP":
                whole = fighter.hp
            case "the user's maximum HP":
                whole = user.max_hp
            case "the user's HP":
                whole = user.hp
            case "the HP lost":
                whole = scene.amount
            case "the damage that the user took":
                from_target = foes_hits(scene, user).get(scene.target.id) if scene.target else None
                whole = from_target or damage_taken(scene, user)
            case "the remembered amount":
                whole = scene.detail.amount
        if self.type:
            roster = scene.effects.roster
            whole *= roster.chart.factor(self.type, roster.types_of(fighter))
        # The chart's factors are halves, so sixteenths keep the share exact until its one rounding.
        return max(1, share_of(self.share, int(16 * whole)) // 16) if whole > 0 else 0


class Points(Sheet):
    model_config = ConfigDict(title="A number or formula")
    amount: Literal["points"] = "points"
    points: Formula = Field("1", title="How many", description="A number, or a formula such as d6 + 1.")
    scale: Literal["HP", "video-game HP", "condition HP"] = Field(
        "HP",
        title="Of",
        description="Plain HP is as at your table. The video games' is a tenth as much in SAME. "
        "Scaled like poison, it is HP in SAME, and sixteenths of the maximum in other rules.",
    )
    words: InWords = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        said = in_words(self.points)
        if said.startswith(("the ", "its ", "(")):
            if self.scale == "condition HP":
                return self.words or f"{names.condition_damage('1')} times {said}"
            return self.words or f"{SCALE_WORDS[self.scale]} equal to {said}"
        if self.words or self.scale == "HP":
            return self.words or f"{said} HP"
        return names.condition_damage(said) if self.scale == "condition HP" else names.game_hp(said)

    def hp(self, scene: Scene, fighter: Fighter) -> int:
        points, roster = value_of(self.points, scene), scene.effects.roster
        if points <= 0 or self.scale == "HP":
            return max(0, points)
        return roster.condition_damage(fighter, points) if self.scale == "condition HP" else roster.game_hp(points)


Amount = Annotated[ShareOf | Points, Field(discriminator="amount", title="Amount", description="How much HP.")]
