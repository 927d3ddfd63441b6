# The default unraisable hook survives a failing repr and a failing str.
# level: detail
# needs: functions, classes, inheritance, finalizers, exceptions, import sys, builtin Exception, builtin KeyError, builtin TypeError, builtin type
# exercises: write_unraisable_exc_file
# since: 3.11
import sys
class Bad(Exception):
    def __repr__(self):
        raise KeyError
    __str__ = __repr__
class C:
    __del__ = [].pop
seen = []
sys.unraisablehook = seen.append
C()
sys.stderr = sys.stdout
Args = type(seen[0])
sys.__unraisablehook__(Args((Bad, Bad(), None, None, Bad())))
sys.__unraisablehook__(Args((KeyError, KeyError(1), None, "Message", "object")))
sys.__unraisablehook__(Args((KeyError, None, None, "Message", None)))
try:
    sys.__unraisablehook__(())
except TypeError as e:
    print(e)
