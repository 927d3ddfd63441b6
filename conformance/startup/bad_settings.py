# A bad value for a setting is a fatal error that names the function which refused it.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_read_env_vars
# since: 3.13
from _run import run

print(run("-c", "", PYTHONHASHSEED="-1"))
print(run("-X", "int_max_str_digits=5", "-c", ""))
print(run("-X", "utf8=2", "-c", ""))
print(run("-X", "cpu_count", "-c", ""))
print(run("-X", "gil=0", "-c", ""))
