# displayhook clears builtins._ while it prints, and ignores None.
# level: detail
# needs:
# exercises: sys_displayhook
# since:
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
