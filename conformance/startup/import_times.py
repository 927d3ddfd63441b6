# -X importtime prints a heading, and a row for each module that is loaded.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: import_find_and_load
# since: 3.14
from _run import run
lines = run("-X", "importtime", "-S", "-c", "import errno")[2].splitlines()
print(lines[0], lines[-1].split("|")[2])
lines = run("-X", "importtime=2", "-S", "-c", "import sys")[2].splitlines()
print(lines[-1])
