# Variables count like repeated options, and -I hides them.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_read_env_vars
# since: 3.12
from _run import run

show = "import sys; print(sys.flags, sys.warnoptions, sys._xoptions)"
print(run("-Sbb", "-X", "a=b=c", "-Xdev", "-Wignore", "-c", show, PYTHONOPTIMIZE="2", PYTHONWARNINGS="error,,ignore")[1])
print(run("-SI", "-c", show, PYTHONOPTIMIZE="2")[1])
