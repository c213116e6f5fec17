"""The five items."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.state import Fighter
from dicebeast.systems.fakemon.antidote import ANTIDOTE, Dosed, earlier_days, fit_maximum_hp
from dicebeast.systems.fakemon.roster import FakemonRoster
from dicebeast.systems.fakemon.sheets import FakemonItem
from dicebeast.words import addition


def objection(roster: FakemonRoster, item: FakemonItem, target: Fighter) -> str | None:
    """Why the item would be wasted on this creature."""
    match item.effect:
        case "ball" if roster.setup.teams[target.team].trainer:
            return "Only a wild creature can be caught."
        case "revive" if target.hp:
            return "It has not fainted."
        case "potion" | "antidote" if not target.hp:
            return "It has fainted."
        case "potion" if target.hp == target.max_hp:
            return "It is unhurt."
        case "antidote" if ANTIDOTE in target.conditions:
            return "Its last antidote is still working."
        case "elixir" if target.meters == roster.species[target.id].pools:
            return "It has lost no dice."
    return None


def use_item(roster: FakemonRoster, play: Play, user: Fighter, item: FakemonItem, target: Fighter) -> None:
    """Uses anything but a ball. `user` is the creature whose move the item replaces."""
    play.tell(Kind.ACT, "{what} is used on {target}", user.id, target.id, item.name)
    play.landed = True
    match item.effect:
        case "potion":
            play.heal(target, target.max_hp)
        case "revive":
            play.heal(target, max(1, target.max_hp // 2), "{target} is revived with {amount} HP")
        case "elixir":
            target.meters.update(roster.species[target.id].pools)
            play.tell(Kind.BUFF, "{target} has all its dice again", user.id, target.id, "Dice back", 1, "good")
        case "antidote":
            _dose(roster, play, target)
        case _:
            play.ask_gm(user, target, item.name)


def _dose(roster: FakemonRoster, play: Play, target: Fighter) -> None:
    days = earlier_days(roster.creatures[target.id], roster.today)
    target.conditions[ANTIDOTE] = 1 + days
    target.statuses.add(Dosed())
    play.tell(Kind.CONDITION, "{target} resists Venom until it rests", target=target.id, what="Antidote", tone="good")
    fit_maximum_hp(play, target, roster.species[target.id])


def throw_ball(referee: Referee, play: Play, user: Fighter, ball: FakemonItem, target: Fighter) -> None:
    play.tell(Kind.THROW, "{what} is thrown at {target}", user.id, target.id, ball.name)
    roll, gm = play.dice.total(user.id, "Throw", 6, 2), play.modifier(user)
    caught = roll + gm > target.hp
    if play.narrating:
        play.judge_roll(caught, target.hp - gm + 1)
        said = f"Throw {addition(play.last_roll(), ('GM', gm))}, {'over' if caught else 'not over'} {target.hp} HP"
        play.show_working(said, user.id, target.id)
    if caught:
        referee.capture(play, target, user.team)
    else:
        play.tell(Kind.BREAK_FREE, "{target} breaks free", target=target.id)
