"""`dicebeast new`: makes a campaign file."""

from pathlib import Path

from pydantic import ValidationError

from dicebeast.battle.system import PRESETS, System
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.tables import SUFFIX
from dicebeast.content.records import Options
from dicebeast.content.validation import plain_reason
from dicebeast.errors import DicebeastError
from dicebeast.systems import load_system
from dicebeast.words import listed


def new_campaign(path: Path, rules: str, preset: str, library: str, house_rules: list[str]) -> None:
    if path.suffix.lower() != SUFFIX:
        raise DicebeastError(f"A campaign's name ends in {SUFFIX}; try “{path.stem}{SUFFIX}”.")
    system = load_system(rules)
    Campaign.create(path, system, _options(system, preset, house_rules), library).close()
    print(f"Made “{path}” for {system.name}.")


def _options(system: System, preset: str, house_rules: list[str]) -> Options:
    if preset not in (presets := PRESETS | system.presets):
        raise DicebeastError(f"{system.name} has no preset “{preset}”; choose {listed(presets, 'or')}.")
    known = [name for name in system.models[Options.kind].model_fields if name != "id"]
    changes = {}
    for rule in house_rules:
        name, equals, value = (part.strip() for part in rule.partition("="))
        if not equals:
            raise DicebeastError(f"Write “{rule}” as OPTION=VALUE.")
        if name not in known:
            others = f"it has {listed(known)}" if known else "it has none"
            raise DicebeastError(f"{system.name} has no option “{name}”; {others}.")
        changes[name] = value
    try:
        return system.options(preset, **changes)
    except ValidationError as error:
        fault = error.errors()[0]
        raise DicebeastError(f"{fault['loc'][0]} cannot be “{fault['input']}”: {plain_reason('it', fault)}") from None
