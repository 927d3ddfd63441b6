# Options end at -c, -m, a lone dash or a double dash, and the rest becomes sys.argv.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_parse_cmdline
# since: 3.9
from _run import run

show = "import sys; print(sys.argv, sys.flags.optimize)"
print(run("-S", "-Oc", show, "-O", "x"))
print(run("-SOO", "-c" + show))
print(run("-S", "-", "-O", stdin=show))
print(run("-S", "--", "-", "y", stdin=show))
