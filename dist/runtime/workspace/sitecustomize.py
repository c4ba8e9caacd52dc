"""Makes Python load from the copy what an editable install would load from the checkout."""
import os
import sys


def _redirect(checkout, copy):
    def moved(path):
        real = os.path.realpath(path) if os.path.isabs(path) else ""
        if real == checkout or real.startswith(checkout + os.sep):
            return copy + real[len(checkout):]
        return path

    class Redirected:
        def __init__(self, finder):
            self._finder = finder

        def __getattr__(self, name):
            return getattr(self._finder, name)

        def find_spec(self, name, path=None, target=None):
            spec = self._finder.find_spec(name, path, target)
            if spec is None or not spec.origin or moved(spec.origin) == spec.origin:
                return spec
            from importlib.util import spec_from_file_location

            origin = moved(spec.origin)
            return spec_from_file_location(name, origin) if os.path.exists(origin) else None

    sys.path[:] = [moved(entry) for entry in sys.path]
    sys.meta_path[:] = [
        Redirected(finder) if "editable" in getattr(finder, "__module__", "") else finder
        for finder in sys.meta_path
    ]
    # setuptools finds namespace packages through a table of its own.
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            for paths in getattr(module, "NAMESPACES", {}).values():
                paths[:] = [moved(entry) for entry in paths]
            mapping = getattr(module, "MAPPING", {})
            mapping.update({package: moved(entry) for package, entry in mapping.items()})


def _load_the_one_we_hide():
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    ours = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize  # noqa: F401
    except ImportError:
        sys.modules["sitecustomize"] = ours


if sys.version_info[0] >= 3 and "PATCHGATE_COPY" in os.environ:
    _redirect(os.environ["PATCHGATE_COPY_OF"], os.environ["PATCHGATE_COPY"])
_load_the_one_we_hide()
