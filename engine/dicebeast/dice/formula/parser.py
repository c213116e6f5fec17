"""Turns a formula's text into its tree, or says what is wrong with it and where."""

import re
from collections.abc import Collection
from functools import cache
from typing import Literal

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from dicebeast import limits
from dicebeast.dice.formula.tree import (
    FUNCTIONS,
    Brackets,
    Call,
    Chain,
    DiceTerm,
    FormulaError,
    Name,
    Node,
    Number,
    Place,
    Prefix,
    children,
    walk,
)
from dicebeast.spelling import similar
from dicebeast.words import listed, quoted

_GRAMMAR = r"""
?start: either
?either: both | both (OR both)+ -> chain
?both: negation | negation (AND negation)+ -> chain
?negation: test | NOT negation -> prefix
?test: sum | sum (COMPARE sum)+ -> comparison
?sum: product | product (SIGN product)+ -> chain
?product: signed | signed (TIMES signed)+ -> chain
?signed: atom | dice | SIGN signed -> prefix
dice: [atom] D (atom | PERCENT) [KEEP [atom] | SUCCESSES atom | EXPLODE]
?atom: NUMBER -> number
    | NAME -> name
    | OPEN either CLOSE -> brackets
    | NAME OPEN (either ("," either)*)? CLOSE -> call

OR.2: /or(?![a-z_])|or(?=d[0-9%])/i
AND.2: /and(?![a-z_])|and(?=d[0-9%])/i
NOT.2: /not(?![a-z_])|not(?=d[0-9%])/i
D.2: /d(?![a-z_.])/i
KEEP.2: /k\s*[hl](?![a-z_])/i
SUCCESSES.2: /c\s*s\s*(>\s*=|≥)/i
// A name ends before its dice: "leveld6" is "level d6".
NAME: /[^\W\d](?:(?!d[0-9%])\w|\s*\.\s*(?=[^\W\d]))*/i
NUMBER: /[0-9]+/
COMPARE: /[<>=]\s*=|!=|[<>=≤≥≠]/
// "d6!=3" asks whether a d6 is not 3; "d6! = 3" and "d6!==3" explode it.
EXPLODE.2: /!(?!=(?!=))/
SIGN: /[-+−–]/
TIMES: /[*\/×÷]/
PERCENT: "%"
OPEN: "("
CLOSE: ")"
%ignore /\s+/
"""

_PLAIN_OPERATORS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!=", "==": "="}
_SUFFIXES = ("KEEP", "SUCCESSES", "EXPLODE")


def parse_tree(text: str) -> Node:
    """Raises FormulaError."""
    if len(text) > limits.FORMULA_LENGTH:
        place = Place(limits.FORMULA_LENGTH, len(text))
        raise FormulaError(f"A formula has at most {limits.FORMULA_LENGTH} characters.", place)
    if not text.strip():
        raise FormulaError("Write a number or a formula, such as 3d6 + 2.", Place(0, len(text)))
    try:
        tree: Node = _parser().parse(text)  # type: ignore[assignment]  # lark's type ignores the transformer
    except UnexpectedCharacters as error:
        raise _stray_character(text, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        raise _misplaced(text, error.token, error.expected) from None
    _check_nesting(tree)
    _check_written_dice(tree)
    return tree


def unknown_name(name: str, allowed: Collection[str], place: Place) -> FormulaError:
    """The mistake of a name that may not be used here, with what may have been meant."""
    if not allowed:
        return FormulaError(f"{quoted(name)} means nothing here: use numbers and dice, such as 3d6 + 2.", place)
    like = [other for other in allowed if other.endswith(f".{name}")] or similar(name, allowed)
    return FormulaError(f"{quoted(name)} is not a name that can be used here.{_did_you_mean(like)}", place)


def _did_you_mean(names: Collection[str]) -> str:
    return f" Did you mean {listed(map(quoted, names), 'or')}?" if names else ""


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_TreeBuilder(), maybe_placeholders=False)


def _place(first: Token | Node, last: Token | Node | None = None) -> Place:
    if last is not None:
        return Place(_place(first).start, _place(last).end)
    return Place(first.start_pos or 0, first.end_pos or 0) if isinstance(first, Token) else first.place


def _plain(token: Token) -> str:
    """A token's one spelling: in lower case, with no spaces, and with keyboard symbols."""
    text = "".join(token.split()).lower()
    return _PLAIN_OPERATORS.get(text, text)


@v_args(inline=True)
class _TreeBuilder(Transformer[Token, Node]):
    """Has a method for each rule of the grammar."""

    def number(self, digits: Token) -> Node:
        if int(digits) > limits.FORMULA_NUMBER:
            raise FormulaError(f"A number is at most {limits.FORMULA_NUMBER:,}.", _place(digits))
        return Number(_place(digits), int(digits))

    def name(self, name: Token) -> Node:
        if example := FUNCTIONS.get(_plain(name)):
            raise FormulaError(f"{quoted(name)} needs brackets: {example}.", _place(name))
        return Name(_place(name), _plain(name))

    def brackets(self, opening: Token, inside: Node, closing: Token) -> Node:
        return Brackets(_place(opening, closing), inside)

    def prefix(self, operator: Token, operand: Node) -> Node:
        return Prefix(_place(operator, operand), _plain(operator), operand)

    def chain(self, first: Node, *rest: Token | Node) -> Node:
        operators = [_plain(part) for part in rest if isinstance(part, Token)]
        return Chain(_place(first, rest[-1]), first, tuple(zip(operators, _nodes(rest), strict=True)))

    def comparison(self, first: Node, *rest: Token | Node) -> Node:
        # Taken from left to right, 1 < x < 3 would always be true.
        if len(rest) > 2:
            raise FormulaError("Join two tests with “and”, such as 1 < x and x < 5.", _place(rest[2]))
        return self.chain(first, *rest)

    def call(self, name: Token, *rest: Token | Node) -> Node:
        function, arguments, place = _plain(name), _nodes(rest), _place(name, rest[-1])
        if function not in FUNCTIONS:
            advice = _did_you_mean(similar(function, FUNCTIONS)) or f" The functions are {listed(FUNCTIONS)}."
            raise FormulaError(f"{quoted(function)} is not a function.{advice}", _place(name))
        fits, takes = {
            "abs": (len(arguments) == 1, "one number"),
            "if": (len(arguments) == 3, "a test and two numbers"),
        }.get(function, (len(arguments) >= 2, "two numbers or more"))
        if not fits:
            raise FormulaError(f"{quoted(function)} takes {takes}: {FUNCTIONS[function]}.", place)
        return Call(place, function, arguments)

    def dice(self, *parts: Token | Node) -> Node:
        place = _place(parts[0], parts[-1])
        one = Number(Place(place.start, place.start), 1)
        count, (_, sides, *ending) = (one, parts) if isinstance(parts[0], Token) else (parts[0], parts[1:])
        if isinstance(sides, Token):  # d%
            sides = Number(_place(sides), 100)
        suffix = _suffix(ending[0]) if ending and isinstance(ending[0], Token) else ""
        number = next(iter(_nodes(tuple(ending))), one if suffix in ("kh", "kl") else None)
        return DiceTerm(place, count, sides, suffix, number)


def _nodes(parts: tuple[Token | Node, ...]) -> tuple[Node, ...]:
    return tuple(part for part in parts if not isinstance(part, Token))


def _suffix(token: Token) -> Literal["kh", "kl", "cs>=", "!"]:
    if token.type == "KEEP":
        return "kh" if _plain(token) == "kh" else "kl"
    return "cs>=" if token.type == "SUCCESSES" else "!"


def _stray_character(text: str, at: int) -> FormulaError:
    place = Place(at, at + 1)
    if re.match(r"\.[0-9]", text[at:]):
        return FormulaError("Formulas use whole numbers. For one and a half times, write * 3 / 2.", place)
    shown = quoted(text[at]) if text[at].isprintable() else "This character"
    return FormulaError(f"{shown} has no meaning in a formula.", place)


def _misplaced(text: str, token: Token, expected: Collection[str]) -> FormulaError:
    wants_operand = "NUMBER" in expected and "TIMES" not in expected
    if token.type == "$END":
        if wants_operand:
            return FormulaError("A number is missing at the end.", Place(len(text), len(text)))
        opening = _unclosed_bracket(text)
        return FormulaError("This bracket is never closed.", Place(opening, opening + 1))
    place, said = _place(token), quoted(token)
    if wants_operand:
        return FormulaError(f"A number is missing before {said}.", place)
    if token.type == "NAME" and _plain(token).startswith("cs"):
        return FormulaError("Successes are counted like this: 6d6cs>=4.", place)
    if token.type in _SUFFIXES:
        return FormulaError(f"{said} goes straight after dice, which take only one of kh, kl, cs>= and !.", place)
    message = {
        "CLOSE": "This bracket was never opened.",
        "COMMA": "A comma goes only between a function's numbers, such as max(1, 2).",
        "PERCENT": "For a percentage, multiply and then divide by 100.",
    }.get(token.type, f"Something such as + or * is missing before {said}.")
    return FormulaError(message, place)


def _unclosed_bracket(text: str) -> int:
    open_at: list[int] = []
    for at, character in enumerate(text):
        if character == "(":
            open_at.append(at)
        elif character == ")":
            open_at.pop()
    return open_at[-1]


def _check_nesting(node: Node, depth: int = 0) -> None:
    depth += isinstance(node, Brackets | Call | Prefix)
    if depth > limits.FORMULA_NESTING:
        raise FormulaError(f"Brackets, functions and signs nest at most {limits.FORMULA_NESTING} deep.", node.place)
    for child in children(node):
        _check_nesting(child, depth)


def _check_written_dice(tree: Node) -> None:
    """Counts and sides that are worked out are checked when they are rolled."""
    dice = 0
    for term in walk(tree):
        if isinstance(term, DiceTerm):
            if isinstance(term.sides, Number) and not 1 <= term.sides.value <= limits.SIDES_OF_A_DIE:
                raise FormulaError(f"A die has 1 to {limits.SIDES_OF_A_DIE:,} sides.", term.sides.place)
            dice += term.count.value if isinstance(term.count, Number) else 0
            if dice > limits.DICE_IN_A_ROLL:
                raise FormulaError(f"A formula rolls at most {limits.DICE_IN_A_ROLL:,} dice.", term.place)
