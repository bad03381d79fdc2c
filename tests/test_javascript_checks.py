"""The JavaScript checks fail on a new script's faults, and only on a new script's."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest

from devtools.javascript import EXEMPT, MODULES, ROOT, lint_errors, type_errors

SOUND = {
    "sound.js": 'import { h } from "./dom.js";\nexport const rule = h("hr", {});\n',
    "sound.es5.js": '(function () {\n  document.title = [1].indexOf(1) + "";\n})();\n',
}
FAULTY = {
    "unused.js": "const spare = 1;\nexport {};\n",
    "mistyped.js": 'import { h } from "./dom.js";\nh("hr", {}).tagg = 1;\nMath.abs("one");\n',
    "arrow.es5.js": "window.onload = () => 1;\n",
    "modern.es5.js": "document.hidden === [1].includes(1);\n",
}


@pytest.fixture
def checkout():
    """Inside this one, so that Node finds its modules."""
    if not MODULES.exists():
        pytest.skip("`python -m devtools.javascript` installs the checkers")
    (ROOT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as name:
        folder = Path(name)
        (folder / "ui/hand").mkdir(parents=True)
        for path in ("eslint.config.mjs", "tsconfig.json", "tsconfig.es5.json", *EXEMPT):
            shutil.copy(ROOT / path, folder / path)
        yield folder


def test_each_fault_is_reported_and_no_exempt_or_sound_file_is(checkout):
    for name, text in (SOUND | FAULTY).items():
        (checkout / "ui/hand" / name).write_text(text)
    names = [path.name for path in (checkout / "ui/hand").iterdir()]

    def named_in(report):
        return {name for name in names if f"hand/{name}" in report.replace("\\", "/")}

    assert named_in(lint_errors(checkout)) == {"unused.js", "arrow.es5.js"}
    assert named_in(type_errors(checkout)) == {"mistyped.js", "modern.es5.js"}


def test_the_lock_file_pins_contents_and_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    del packages[""]

    assert all("integrity" in one and "resolved" not in one for one in packages.values())
