"""ABS12's words: characters of a description, who die."""

from dicebeast.glossary import Glossary, nouns

GLOSSARY = Glossary(
    {
        **nouns(trainer="band", team="band", teammate="ally", creature="character", species="description"),
        "teammates": "allies",
        "trainers page": "characters page",
        "species page": "descriptions page",
        "wild encounter": "random foes",
        "wild creatures": "wandering foes",
        "wild": "wandering",
        "box": "camp",
        "money": "treasure",
        "a few moves and abilities go by it": "it changes no rule",
        "release": "dismiss",
        "unowned creatures": "other characters",
        "belong to nobody": "are in no band",
        "a wild one": "a foe",
        "ko": "kill",
        "no ko": "no kill",
        "for a ko": "to kill",
        "knockout": "kill",
        "knock out": "kill",
        "knocks out": "kills",
        "knocked out": "killed",
        "faint": "die",
        "faints": "dies",
        "fainted": "dead",
        "has fainted": "has died",
        "have fainted": "have died",
    }
)
