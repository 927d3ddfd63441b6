import subprocess
import sys


def run(*args, stdin="", **variables):
    import os

    done = subprocess.run(
        [sys.executable, *args], input=stdin, capture_output=True, text=True,
        env=os.environ | variables,
    )
    return done.returncode, done.stdout, done.stderr.replace(sys.executable, "PYTHON")
