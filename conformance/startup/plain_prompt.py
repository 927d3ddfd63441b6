# With -i, standard input is run a statement at a time, and an error does not end it.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: pymain_repl
# since: 3.13
from _run import run

print(run("-Sqi", stdin="1 + 1\nif _:\n    'two'\n\n1 / 0\n_\nraise SystemExit(3)\n4\n"))
