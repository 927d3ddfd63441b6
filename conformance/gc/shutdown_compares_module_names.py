# Removing the modules at exit compares their names with a key that collides.
# level: detail
# needs: functions, default-arguments, classes, inheritance, import sys, builtin str
# exercises: finalize_remove_modules
# since: 3.9
import sys
class Name(str):
    __hash__ = str.__hash__
    def __eq__(self, other, print=print):
        print("compared")
        return False
sys.modules[Name("builtins")] = sys
print("done")
