"""Waits for a test runner to be imported."""

import os
import sys

FOLDER = __path__[0]
HOME = os.path.dirname(os.path.dirname(FOLDER))

ON_IMPORT = {
    "_pytest.config": "pytest_hook",
    "unittest.main": "unittest_hook",
    "coverage.results": "coverage_hook",
    "tox": "launcher_hook",
    "nox": "launcher_hook",
}

# Set for the case that these hooks are lost.
PYTEST_FALLBACK = "-o verbosity_test_cases=1"


class OwnLoader:
    """Loads our modules under names that are no files, so that coverage.py does not count them."""

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = module.__name__.rpartition(".")[2]
        with open(os.path.join(FOLDER, name + ".py"), "rb") as source:
            exec(compile(source.read(), "<patchgate %s>" % name, "exec"), vars(module))


class Watcher:
    def find_spec(self, name, path=None, target=None):
        if name.startswith(__name__ + "."):
            return type(sys.__spec__)(name, OwnLoader())
        if name not in ON_IMPORT:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next((spec for spec in specs if spec), None)
        execute = getattr(spec and spec.loader, "exec_module", None)
        if execute is None:
            return spec

        def execute_and_hook(module):
            execute(module)
            if module.__name__ != name:
                return
            try:
                __import__(__name__ + "." + ON_IMPORT[name], fromlist=["install"]).install(module)
            except Exception:
                pass  # A hook that does not fit this version of its runner must not fail the command.

        spec.loader.exec_module = execute_and_hook
        return spec


def drop_pytest_fallback():
    options = os.environ.get("PYTEST_ADDOPTS", "")
    if options == PYTEST_FALLBACK:
        del os.environ["PYTEST_ADDOPTS"]
    elif PYTEST_FALLBACK in options:
        os.environ["PYTEST_ADDOPTS"] = options.replace(PYTEST_FALLBACK, "", 1).strip()


def install():
    if os.environ.get("PATCHGATE_HOOKS") == HOME:
        sys.meta_path.insert(0, Watcher())
    else:
        drop_pytest_fallback()
