# With no file, the program is read from standard input.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: pymain_run_stdin
# since: 3.9
from _run import run
print(run("-S", "-", "word", stdin="import sys\nprint(sys.argv, __file__)\n1 / 0\n"))
