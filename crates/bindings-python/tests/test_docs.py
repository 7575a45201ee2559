import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]
BLOCKS = [
    pytest.param(code, id=f"{page.relative_to(ROOT)}-{number}")
    for page in (PACKAGE / "README.md", ROOT / "README.md", ROOT / "docs/python.md")
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
    if "import ray" not in code
]


@pytest.mark.parametrize("code", BLOCKS)
def test_the_documented_code_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("games.pdn").write_text("1. 11-15 22-18 2. 15x22 25x18 3. 10-14 18-15 4. 14-17 *\n")
    exec(code, {})
