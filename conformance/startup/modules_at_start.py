# A start without site loads these modules, in this order.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: init_interp_main
# since: 3.14
from _run import run

print(run("-S", "-", stdin="import sys; print(*sys.modules)"))
