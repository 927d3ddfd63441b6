# The base of a virtual environment's linked executable is the target of the link.
# level: detail
# needs: with, f-strings, import os, import subprocess, import sys, import tempfile, builtin open
# exercises: _PyConfig_InitPathConfig
# since: 3.11
import os, subprocess, sys, tempfile
real = os.path.realpath(sys.executable)
with tempfile.TemporaryDirectory() as folder:
    for part in "home", "env/bin":
        os.makedirs(f"{folder}/{part}")
        os.symlink(real, f"{folder}/{part}/snake")
    with open(f"{folder}/env/pyvenv.cfg", "w") as file:
        file.write(f"home = {folder}/home\n")
    question = f"import sys; print(sys._base_executable == {real!r}, sys.prefix == {folder + '/env'!r})"
    subprocess.run([f"{folder}/env/bin/snake", "-c", question])
