# Each help option prints on standard output and exits with 0.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_usage, config_complete_usage
# since: 3.11
from _run import run
for option in "-h", "--help-env", "--help-xoptions", "--help-all":
    status, out, err = run(option)
    print(status, out.startswith("usage: "), "PYTHONIOENCODING" in out, "-X importtime" in out, err)
