# Under -v each import is announced, and so is each module's removal at exit.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, comprehensions, import os, import subprocess, import sys
# exercises: pymain_header, init_importlib
# since: 3.9
from _run import run
lines = run("-v", "-S", "-c", "import errno")[2].splitlines()
print([line for line in lines if "errno" in line or "_frozen_importlib #" in line or "zipimport hook" in line])
