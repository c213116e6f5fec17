"""The rule editor: a card for each rule, of menus that read as a sentence. `rule_list.py` is the way in."""
