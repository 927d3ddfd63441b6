# -V prints the version and runs nothing.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_parse_cmdline
# since: 3.14
from _run import run
print(run("-V", "-c", "print(1)"))
print(run("-VV")[1].startswith("Python 3.14.7 "))
