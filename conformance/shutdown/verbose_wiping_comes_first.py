# Under -v, a surviving module is announced before it is wiped.
# level: detail
# needs: keyword-arguments, import subprocess, import sys
# exercises: finalize_modules_clear_weaklist
# since: 3.9
import subprocess, sys
program = """
import os, sys, types
class Loud:
    def __del__(self, write=os.write):
        write(2, b"survivor's value dies\\n")
module = sys.kept = sys.modules["survivor"] = types.ModuleType("survivor")
module.value = Loud()
"""
report = subprocess.run([sys.executable, "-S", "-v", "-c", program], capture_output=True, text=True).stderr
for line in report.splitlines():
    if "survivor" in line:
        print(line)
