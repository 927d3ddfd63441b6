# An error while a dropped generator closes goes to the unraisable hook.
# level: detail
# needs: functions, lambda, exceptions, generators, import sys, builtin next, builtin repr
# exercises: _PyGen_Finalize
# since: 3.14
import sys
sys.unraisablehook = lambda u: print(repr(u.exc_value), u.err_msg.split(" <")[0])
def g():
    try:
        yield
    finally:
        yield
next(g())
