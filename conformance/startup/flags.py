# Variables count like repeated options, and -I hides them.
# level: detail
# needs:
# exercises: config_read_env_vars
# since:
from _run import run

show = "import sys; print(sys.flags, sys.warnoptions, sys._xoptions)"
print(run("-Sbb", "-X", "a=b=c", "-Xdev", "-Wignore", "-c", show, PYTHONOPTIMIZE="2", PYTHONWARNINGS="error,,ignore")[1])
print(run("-SI", "-c", show, PYTHONOPTIMIZE="2")[1])
