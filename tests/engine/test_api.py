import re
from pathlib import Path

import dicebeast

README = Path(__file__).parents[2] / "README.md"


def test_the_example_plays_a_duel(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines()[-1] in ("Victory for Bulbasaur", "Victory for Charmander")


def test_every_public_name_is_there():
    assert [getattr(dicebeast, name).__name__ for name in dicebeast.__all__] == dicebeast.__all__
