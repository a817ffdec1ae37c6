"""What each Python under `nvmend run` starts with. It leaves no trace, and waits for PyTorch's extension builder."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would slow the start of every Python.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

FOLDER = os.path.dirname(__file__)


def import_own(name: str) -> ModuleType:
    sys.path.insert(0, FOLDER)
    try:
        return __import__(name)
    finally:
        sys.path.remove(FOLDER)


class Watcher:
    """Once a module has been imported, it gives that and the arguments to `wrap` of one of nvmend's."""

    def __init__(self, watched: str, wrapper: str, *arguments: str) -> None:
        self.watched = watched
        self.wrapper = wrapper
        self.arguments = arguments

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != self.watched:
            return None
        import importlib.util

        sys.meta_path.remove(self)
        spec = importlib.util.find_spec(name)
        if spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_wrap(module: ModuleType) -> None:
            execute(module)
            try:
                import_own(self.wrapper).wrap(module, *self.arguments)
            except Exception as error:
                print(f"nvmend: cannot watch {name}: {error!r}", file=sys.stderr)

        spec.loader.exec_module = execute_and_wrap  # type: ignore[method-assign]
        return spec


class PkgResourcesFinder:
    """Comes after all others. It takes the real one from the Python that the environment was made of, if it can."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != "pkg_resources":
            return None
        import glob
        import importlib.machinery
        import importlib.util
        import site

        places = site.getsitepackages([sys.base_prefix])
        places += glob.glob(f"{glob.escape(os.path.dirname(os.__file__))}/ensurepip/_bundled/setuptools-*.whl")
        real = importlib.machinery.PathFinder.find_spec(name, places)
        if real is not None and real.origin is not None:
            return real
        return importlib.util.spec_from_file_location(name, os.path.join(FOLDER, "nvmend_pkg_resources.py"))


def show_packages(folder: str) -> None:
    """At the end of the path, so that an isolated build keeps the versions that it has asked for."""
    version = f"/python{sys.version_info.major}.{sys.version_info.minor}"
    if folder not in sys.path and (version in folder or "/python3." not in folder):
        sys.path.append(folder)


def make_repairs() -> None:
    """Those that rules have turned on for a build step that is started again."""
    for line in os.environ.get("NVMEND_PYTHON_REPAIRS", "").splitlines():
        name, _, value = line.partition("=")
        kind, _, part = name.partition("-")
        if name == "show-packages":
            show_packages(value)
        elif name == "supply-pkg-resources":
            sys.meta_path.append(PkgResourcesFinder())
        elif kind == "restore":
            import_own("nvmend_old_python").restore(part)
        elif kind == "repair":
            sys.meta_path.insert(0, Watcher("setuptools", "nvmend_old_setuptools", part))


def leave_python_path() -> None:
    sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
    others = [folder for folder in os.environ.get("PYTHONPATH", FOLDER).split(":") if folder != FOLDER]
    if others:
        os.environ["PYTHONPATH"] = ":".join(others)
    else:
        os.environ.pop("PYTHONPATH", None)


def run_hidden_module() -> None:
    """Debian has a sitecustomize of its own, and so has pip for an isolated build."""
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, ours)


leave_python_path()
sys.meta_path.insert(0, Watcher("torch.utils.cpp_extension", "nvmend_torch"))
run_hidden_module()
make_repairs()
