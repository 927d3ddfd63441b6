# An error in a callback is unraisable, and the others still run.
# level: detail
# needs: functions, lambda, del, classes, exceptions, import _weakref, import sys, builtin KeyError, builtin set
# exercises: handle_callback
# since: 3.14
import sys
from _weakref import ref
class Fails:
    def __call__(self, r): raise KeyError
    def __repr__(self): return "<fails>"
sys.unraisablehook = lambda u: print(u.err_msg, u.exc_type, u.object)
x = set()
refs = [ref(x, lambda r: print("older")), ref(x, Fails())]
del x
