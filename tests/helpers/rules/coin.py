"""Sheets made to order for the coin duel's examples."""

from dicebeast.battle.state import Action
from dicebeast.systems import load_system
from dicebeast.systems.coin.sheets import CoinCreature, CoinSpecies
from helpers.rules.scripted import Scripted

COIN = load_system("coin")
EXCHANGE = Action("exchange", 0, target=1)


def fighter(rating=0, venomous=False, **sheet):
    species = CoinSpecies(name="Fighter", skill=rating, venomous=venomous)
    return CoinCreature(name="Fighter", species=species.id, **sheet), species


def duel(home, away):
    return Scripted(COIN, [home[1], away[1]], [home[0]], [away[0]])


def coins(flips):
    """Faces from letters such as "T TT H"; the spaces are for the reader."""
    return [1 if letter == "H" else 2 for letter in flips.replace(" ", "")]
