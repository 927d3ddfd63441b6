# displayhook clears builtins._ while it prints, and ignores None.
# level: detail
# needs: functions, classes, f-strings, import builtins, import sys, builtin type
# exercises: sys_displayhook
# since: 3.9
import builtins
import sys


class Shown:
    def __repr__(self):
        return f"_ is {builtins._}"


sys.displayhook(1)
sys.displayhook(None)
print(_)
sys.displayhook(Shown())
print(type(_).__name__)
