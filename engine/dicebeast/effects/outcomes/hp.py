"""Outcomes that take, give or save HP, and the one that spends energy."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.events import Kind
from dicebeast.effects import triggers
from dicebeast.effects.amounts import Amount, ShareOf
from dicebeast.effects.carrying import end_this, remember
from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula, value_of
from dicebeast.effects.health import lose_hp, regain_hp
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene
from dicebeast.effects.terms import UNNAMED, InWords, Message, Names, Role, Share, Who, person, share_of, whose

_AFTER_DAMAGE = frozenset({triggers.HITS, triggers.HAS_USED_MOVE})


class LoseHp(Outcome):
    model_config = ConfigDict(title="Lose HP")
    harms = True
    effect: Literal["lose hp"] = "lose hp"
    who: Who = "it"
    amount: Amount = ShareOf.model_construct()
    to: Role | None = Field(None, title="Drained by", description="Who regains what is lost. Empty: nobody.")
    says: Message = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        drained = f", which {person(self.to)} regains" if self.to else ""
        return f"{person(self.who)} loses {self.amount.phrase(names)}{drained}"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            lost = lose_hp(scene, fighter, self.amount.hp(scene, fighter), self.says)
            for other in scene.affected(self.to) if self.to and lost else ():
                regain_hp(scene, other, lost, drained=fighter)


class RegainHp(Outcome):
    model_config = ConfigDict(title="Regain HP")
    effect: Literal["regain hp"] = "regain hp"
    who: Who = "it"
    amount: Amount = ShareOf.model_construct()
    says: Message = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{person(self.who)} regains {self.amount.phrase(names)}"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            if fighter.hp < fighter.max_hp:
                regain_hp(scene, fighter, self.amount.hp(scene, fighter), self.says)


class SetHp(Outcome):
    model_config = ConfigDict(title="Set HP")
    harms = True
    effect: Literal["set hp"] = "set hp"
    who: Who = "it"
    hp: Formula = Field("0", title="To", description="Worked out once, for all. At 0 it faints, whatever guards it.")
    words: InWords = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        if self.words:
            return self.words
        return f"{person(self.who)} faints" if self.hp == "0" else f"{whose(self.who)} HP becomes {in_words(self.hp)}"

    def apply(self, scene: Scene) -> None:
        hp = max(0, value_of(self.hp, scene))
        for fighter in scene.affected(self.who):
            if hp < fighter.hp:
                lose_hp(scene, fighter, fighter.hp - hp, certain=True)
            elif fighter.hp < min(hp, fighter.max_hp):
                regain_hp(scene, fighter, hp - fighter.hp)


class Heal(Outcome):
    model_config = ConfigDict(title="Heal the user")
    triggers = _AFTER_DAMAGE
    effect: Literal["heal"] = "heal"
    share: Share = Field("1/2", title="Share", description="Of the user's maximum HP.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"heals {self.share} of the user's HP"

    def apply(self, scene: Scene) -> None:
        for user in scene.affected("user"):
            regain_hp(scene, user, share_of(self.share, user.max_hp))


class Drain(Outcome):
    model_config = ConfigDict(title="Drain")
    triggers = _AFTER_DAMAGE
    effect: Literal["drain"] = "drain"
    share: Share = Field("1/2", title="Share", description="Of the HP that the target lost.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the user regains {self.share} of the HP lost"

    def apply(self, scene: Scene) -> None:
        if (user := scene.user) and user.hp and (hp := share_of(self.share, scene.amount)):
            regain_hp(scene, user, hp, "{it} drains {amount} HP", scene.target or user)


class Recoil(Outcome):
    model_config = ConfigDict(title="Recoil")
    triggers = _AFTER_DAMAGE
    effect: Literal["recoil"] = "recoil"
    share: Share = Field("1/3", title="Share", description="Of the HP that the target lost.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the user takes {self.share} of the HP lost as recoil"

    def apply(self, scene: Scene) -> None:
        if (user := scene.user) and user.hp:
            lose_hp(scene, user, share_of(self.share, scene.amount), "{it} loses {amount} HP to recoil", "recoil")


class HoldOn(Outcome):
    model_config = ConfigDict(title="Hold on with 1 HP")
    triggers = frozenset({triggers.WOULD_LOSE_HP})
    effect: Literal["hold on"] = "hold on"
    says: Message = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return "it keeps at least 1 HP"

    def apply(self, scene: Scene) -> None:
        if scene.amount >= scene.it.hp:
            scene.amount = scene.it.hp - 1
            scene.tell(Kind.CONDITION, scene.it, "{target} holds on", self.says, "good")


class Absorb(Outcome):
    model_config = ConfigDict(title="Take the loss in its place")
    triggers = frozenset({triggers.WOULD_LOSE_HP})
    effect: Literal["absorb"] = "absorb"
    says: Message = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return "the loss comes off the remembered amount instead, and this ends when that is spent"

    def apply(self, scene: Scene) -> None:
        left, scene.prevented = scene.detail.amount - scene.amount, True
        if scene.move and not scene.because:
            scene.move.blocked = True
        scene.tell(Kind.MISS, scene.it, "{what} takes the hit for {target}", self.says)
        if left > 0:
            remember(scene, amount=left)
        else:
            end_this(scene)


class SpendEnergy(Outcome):
    model_config = ConfigDict(title="Lose PP or energy")
    effect: Literal["spend"] = "spend"
    who: Who = "it"
    uses: int = Field(
        1, ge=-99, le=99, title="PP", description="Uses of its latest move, paid in energy. Below 0 it regains them."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{person(self.who)} {'loses' if self.uses > 0 else 'regains'} the energy for {abs(self.uses)} PP"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            move = scene.move if fighter is scene.user else None
            if scene.effects.roster.spend(scene.play, fighter, move, self.uses):
                scene.tell(Kind.NOTE, fighter, f"{{target}} {'loses' if self.uses > 0 else 'regains'} energy")
