"""tox and nox choose the environment of the commands that they start, so the hooks are put back into it."""

import os
import subprocess

from . import HOME


def install(_launcher):
    start = subprocess.Popen.__init__

    def start_with_hooks(self, *args, **kwargs):
        env = kwargs.get("env")
        if env is not None and os.environ.get("PATCHGATE_HOOKS") == HOME:
            ours, theirs = os.path.join(HOME, "python"), env.get("PYTHONPATH", "")
            path = theirs if ours in theirs else os.pathsep.join(filter(None, [ours, theirs]))
            kwargs["env"] = dict(env, PATCHGATE_HOOKS=HOME, PYTHONPATH=path)
        start(self, *args, **kwargs)

    subprocess.Popen.__init__ = start_with_hooks
