"""What a setup.py could count on in older releases of Python. Each function is a repair that a rule turns on."""

import importlib.machinery
import importlib.util
import inspect
import os
import sys
from types import FrameType, ModuleType
from typing import Any


def restore_collections() -> None:
    import collections.abc

    for name in collections.abc.__all__:
        setattr(collections, name, getattr(collections.abc, name))


def restore_configparser() -> None:
    import configparser

    vars(configparser)["SafeConfigParser"] = configparser.ConfigParser
    parser: Any = configparser.RawConfigParser
    parser.readfp = lambda self, fp, filename=None: self.read_file(fp, source=filename)


def restore_ast() -> None:
    import ast

    constant: Any = ast.Constant
    constant.s = property(lambda self: self.value)


def load_source(name: str, pathname: str) -> ModuleType:
    loader = importlib.machinery.SourceFileLoader(name, pathname)
    spec = importlib.util.spec_from_file_location(name, pathname, loader=loader)
    assert spec is not None
    module = sys.modules.setdefault(name, importlib.util.module_from_spec(spec))
    loader.exec_module(module)
    return module


def restore_imp() -> None:
    vars(sys.modules.setdefault("imp", ModuleType("imp")))["load_source"] = load_source


# Before Python 3.13, exec() and locals() shared one dictionary for each call of a function.
shared_locals: dict[FrameType, dict[str, Any]] = {}


def locals_of(frame: FrameType) -> dict[str, Any]:
    if not frame.f_code.co_flags & inspect.CO_OPTIMIZED:
        return frame.f_locals
    names = shared_locals.setdefault(frame, {})
    names.update(frame.f_locals)
    return names


def old_locals() -> dict[str, Any]:
    return locals_of(sys._getframe(1))


def old_exec(code: Any, global_names: Any = None, local_names: Any = None) -> None:
    caller = sys._getframe(1)
    if global_names is None:
        global_names = caller.f_globals
        local_names = locals_of(caller) if local_names is None else local_names
    exec(code, global_names, local_names)


def enter_script(frame: FrameType, event: str, argument: object) -> None:
    """A profiler that ends with the first frame. The two functions go to setup.py alone, and not to what it imports."""
    if event != "call":
        return
    sys.setprofile(None)
    if os.path.basename(frame.f_globals.get("__file__", "")) == "setup.py":
        frame.f_globals.setdefault("exec", old_exec)
        frame.f_globals.setdefault("locals", old_locals)


def watch_for_script(event: str, arguments: tuple[Any, ...]) -> None:
    # Under pip, setuptools runs the text of setup.py, and not the file.
    if event == "exec" and os.path.basename(arguments[0].co_filename) in ("setup.py", "<string>"):
        sys.setprofile(enter_script)


def restore_locals() -> None:
    sys.addaudithook(watch_for_script)


def restore(what: str) -> None:
    globals()[f"restore_{what}"]()
