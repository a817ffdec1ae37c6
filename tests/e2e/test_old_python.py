"""A setup.py that was written for an older Python or setuptools builds under a new one."""

import zipfile

import pytest

from extensions import mended_by, untouched
from machine import said

VERSION = "2.7.1"
BY_LOCALS = """
def read(name="about.py"):
    with open(name) as file:
        exec(compile(file.read(), name, "exec"))
    return locals()["__version__"]
version = read()
"""
BY_IMP = "import imp\nversion = imp.load_source('about', 'about.py').__version__\n"
BY_AST = "import ast\nversion = ast.parse(open('about.py').read()).body[0].value.s\n"
BY_PARSER = """
import configparser
from collections import Mapping
parser = configparser.SafeConfigParser()
parser.readfp(open("about.ini"))
assert isinstance(parser, Mapping)
version = parser.get("about", "version")
"""
COMMANDS = {
    "script": ["python", "setup.py", "bdist_wheel"],
    "pip": ["pip", "wheel", "--no-index", "--no-deps", "--no-build-isolation", "-w", "dist", "."],
}


@pytest.fixture(autouse=True)
def _new_python(machine, lab, real_nvcc):
    machine.without_wrapper(lab("python-3.14") / "bin", real_nvcc.parent)
    machine.write("about.py", f"__version__ = {VERSION!r}\n")
    machine.write("about.ini", f"[about]\nversion = {VERSION}\n")


def build(machine, code, command="script"):
    machine.write("setup.py", f"{code}import setuptools\nsetuptools.setup(name='old', version=version, packages=[])\n")
    return machine.build(*COMMANDS[command])


@pytest.mark.parametrize(
    ("code", "rule", "command"),
    [
        (BY_LOCALS, "python-locals-not-shared", "script"),
        (BY_LOCALS, "python-locals-not-shared", "pip"),
        (BY_IMP, "python-imp-removed", "pip"),
        (BY_AST, "python-name-removed", "script"),
        (BY_PARSER, "python-name-removed", "script"),
    ],
    ids=["locals", "locals-under-pip", "imp", "ast", "two-modules"],
)
def test_the_version_is_read(machine, code, rule, command):
    mended_by(rule, build(machine, code, command))
    assert [wheel.name for wheel in machine.project.glob("dist/*")] == [f"old-{VERSION}-py3-none-any.whl"]


def test_a_script_with_a_fallback_is_left_alone(machine):
    untouched(build(machine, "try:\n    import imp\nexcept ImportError:\n    version = '1'\n"))


def test_a_key_that_was_always_missing_stays_an_error(machine):
    done = build(machine, BY_LOCALS.replace("__version__", "release"))
    assert done.returncode == 1
    assert "KeyError: 'release'" in done.stderr
    assert "python-locals-not-shared" not in said(done)


def test_a_script_that_needs_more_of_imp_is_only_explained(machine):
    done = build(machine, "import imp\ntry:\n    version = imp.find_module('os') and '2'\nexcept:\n    version = '1'\n")
    assert done.returncode == 1
    assert "[python-imp-removed]" in said(done)


@pytest.mark.parametrize(
    ("old", "new"),
    [("0.6rc0+", "0.6rc0"), ("1.2-beta_gpu", "1.2b0+gpu"), ("1.0_release", "1.0+release"), ("master", "0+master")],
)
def test_a_version_is_respelt(machine, old, new):
    mended_by("setup-version-invalid", build(machine, f"version = {old!r}\n"))
    assert (machine.project / f"dist/old-{new}-py3-none-any.whl").exists()


@pytest.mark.parametrize("command", COMMANDS)
def test_bounds_with_wildcards_and_an_absolute_source(machine, command):
    machine.write("old/__init__.py", "")
    machine.write("ops.c", "int answer = 42;\n")
    machine.write(
        "setup.py",
        """import os
from setuptools import Extension, setup
setup(name="old", version="1", packages=["old"], include_package_data=True, python_requires=">=3.5.*, !=3.6.*",
      install_requires=["numpy>=1.2.*"], ext_modules=[Extension("ops", [os.path.abspath("ops.c")])])
""",
    )
    done = mended_by("setup-source-is-absolute", machine.build(*COMMANDS[command]))
    assert "[setup-requirement-has-wildcard]" in said(done)
    with zipfile.ZipFile(*machine.project.glob("dist/*")) as wheel:
        metadata = wheel.read("old-1.dist-info/METADATA").decode()
    assert "numpy>=1.2\n" in metadata
    assert "!=3.6.*" in metadata
