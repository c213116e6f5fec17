"""Why a sheet refused a value, in the table's words."""

from pydantic_core import ErrorDetails

from dicebeast.words import counted, number


def plain_reason(subject: str, fault: ErrorDetails) -> str:
    """One of a ValidationError's `errors()` as a sentence: "Attack can be at most 255."."""
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "missing" | "string_too_short" | "too_short":
            return f"{subject} cannot be left empty."
        case "string_too_long":
            return f"{subject} can have at most {counted(limits['max_length'], 'character')}."
        case "too_long":
            return f"{subject} can have at most {counted(limits['max_length'], 'entry', 'entries')}."
        case "greater_than_equal":
            return f"{subject} must be at least {number(limits['ge'])}."
        case "less_than_equal":
            return f"{subject} can be at most {number(limits['le'])}."
        case "int_parsing" | "int_from_float":
            return f"{subject} must be a whole number."
        case "bool_parsing":
            return f"{subject} must be on or off."
        case "literal_error":
            return f"{subject} must be {limits['expected']}."
        case "value_error":  # a sheet's own check, which words its own sentence
            return str(limits["error"])
    return f"{subject} does not fit these rules."
