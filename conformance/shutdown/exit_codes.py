# SystemExit gives its integer, or prints any other object and gives 1.
# level: detail
# needs:
# exercises: _Py_HandleSystemExitAndKeyboardInterrupt
# since:
import subprocess
import sys

for code in "None", "7", "256 + 3", "2**70", "True", "'text'", "(1, 2)", "()":
    done = subprocess.run([sys.executable, "-Sc", f"import sys; sys.exit({code})"], capture_output=True)
    print(code, done.returncode, done.stderr)
