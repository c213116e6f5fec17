"""The coin duel's words: fighters of a kind, who collapse or die."""

from dicebeast.glossary import Glossary, nouns

GLOSSARY = Glossary(
    {
        **nouns(trainer="band", team="band", teammate="ally", creature="fighter", species="kind"),
        "teammates": "allies",
        "trainers page": "fighters page",
        "species page": "kinds page",
        "wild encounter": "random foes",
        "wild creatures": "wandering foes",
        "wild": "wandering",
        "box": "camp",
        "money": "treasure",
        "a few moves and abilities go by it": "it changes no rule",
        "release": "dismiss",
        "unowned creatures": "other fighters",
        "belong to nobody": "are in no band",
        "a wild one": "a foe",
        "ko": "fells",
        "no ko": "fells nobody",
        "for a ko": "to fell",
        "knockout": "felling blow",
        "knock out": "fell",
        "knocks out": "fells",
        "knocked out": "felled",
        "faint": "fall",
        "faints": "falls",
        "fainted": "fallen",
    }
)
