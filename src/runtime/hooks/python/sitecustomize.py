"""Python loads this into every process of the command. It hands over to the sitecustomize that it hides."""


def _start():  # pragma: no cover
    import os
    import sys

    here = os.path.dirname(os.path.abspath(__file__))
    if sys.version_info >= (3, 6):
        # Not imported, since coverage.py would count a module that comes from a file.
        hooks = sys.modules["patchgate_hooks"] = type(sys)("patchgate_hooks")
        hooks.__path__ = [os.path.join(here, "patchgate_hooks")]
        with open(os.path.join(hooks.__path__[0], "__init__.py"), "rb") as source:
            exec(compile(source.read(), "<patchgate>", "exec"), vars(hooks))
        hooks.install()

    # `PYTHONPATH=$PYTHONPATH:src` puts the current folder on the path when the variable is empty, as it would have been.
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    stands_for_empty = len(entries) > 1 and os.path.join(here, ".") in entries
    instead = [os.getcwd()] if stands_for_empty else []
    sys.path[:] = [kept for entry in sys.path for kept in (instead if entry == here else [entry])]

    this = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize  # noqa: F401
    except ImportError as error:
        if "sitecustomize" not in str(error):
            raise
    finally:
        sys.modules.setdefault("sitecustomize", this)


_start()  # pragma: no cover
