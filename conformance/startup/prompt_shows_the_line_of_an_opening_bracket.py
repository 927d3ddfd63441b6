# At the prompt, an error on an earlier line of the statement shows that line.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: _PyPegen_raise_error_known_location
# since: 3.10
from _run import run
print(run("-S", "-q", "-i", stdin="if 1:\n    f(a=1,\n      b,\n      c)\n\nx = [1,\n2 3]\n(1,\n2) = 3\n")[2])
