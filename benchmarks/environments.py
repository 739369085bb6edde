"""One venv for each library, so that none pays for another's imports. A venv is rebuilt when its pins change."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from libraries import Environment

PROJECT = Path(__file__).resolve().parent.parent
_VENVS = PROJECT / ".venv" / "peers"
_SEEDED_BY_VENV = ("pip-", "setuptools-")


def python_of(environment: Environment) -> Path:
    return _VENVS / environment.name / "bin" / "python"


def core_packages(environment: Environment) -> int:
    return json.loads(_receipt(environment).read_text())["core_packages"]


def build(environment: Environment) -> None:
    recipe = [sys.version, *environment.core, *environment.extras]
    if environment.holds_project:
        recipe.append((PROJECT / "pyproject.toml").read_text())
    receipt = _receipt(environment)
    if receipt.exists() and json.loads(receipt.read_text())["recipe"] == recipe:
        return
    print(f"installing {environment.name}", file=sys.stderr)
    seeding = ["--without-pip"] if shutil.which("uv") else []
    subprocess.run([sys.executable, "-m", "venv", "--clear", *seeding, receipt.parent], check=True)
    # Editable, so that a change to src/ shows in the next run.
    _install(environment, *environment.core, *(("-e", str(PROJECT)) if environment.holds_project else ()))
    installed = receipt.parent.glob("lib/*/site-packages/*.dist-info")
    count = sum(not package.name.startswith(_SEEDED_BY_VENV) for package in installed)
    if environment.extras:
        _install(environment, *environment.core, *environment.extras)
    receipt.write_text(json.dumps({"recipe": recipe, "core_packages": count}))


def _install(environment: Environment, *requirements: str) -> None:
    python = python_of(environment)
    if uv := shutil.which("uv"):
        # pip compiles by default. Without it, a first import would be charged for compiling.
        command = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python]
    else:
        command = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*command, *requirements], check=True)


def _receipt(environment: Environment) -> Path:
    return _VENVS / environment.name / "receipt.json"
