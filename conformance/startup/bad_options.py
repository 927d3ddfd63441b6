# A bad command line is named, followed by the usage line, and the status is 2.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, call-unpacking, display-unpacking, import os, import subprocess, import sys
# exercises: config_usage
# since: 3.14
from _run import run

for args in ["-z"], ["--nope"], ["-c"], ["--check-hash-based-pycs"], ["--check-hash-based-pycs", "x"]:
    print(run(*args))
