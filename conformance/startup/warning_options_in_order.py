# Warning options come from dev mode, the environment, -W and -b, each once.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_init_warnoptions
# since: 3.9
from _run import run
print(run("-bb", "-W", "ignore", "-W", "once", "-X", "dev", "-c", "import sys; print(sys.warnoptions)", PYTHONWARNINGS="once,,module"))
