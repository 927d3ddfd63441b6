# The text of -c loses the indentation that its lines share.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: pymain_run_command
# since: 3.14
from _run import run

print(run("-Sc", "\n    if 1:\n        print('''a\n  \n    b''')\n"))
