# SystemExit gives its integer, or prints any other object and gives 1.
# level: detail
# needs: keyword-arguments, f-strings, import subprocess, import sys
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since: 3.13
import subprocess
import sys

for code in "None", "7", "256 + 3", "2**70", "True", "'text'", "(1, 2)", "()":
    done = subprocess.run([sys.executable, "-Sc", f"import sys; sys.exit({code})"], capture_output=True)
    print(code, done.returncode, done.stderr)
