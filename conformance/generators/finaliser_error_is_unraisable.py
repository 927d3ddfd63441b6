# An error while a dropped generator closes goes to the unraisable hook.
# level: detail
# needs:
# exercises: _PyGen_Finalize
# since:
import sys
sys.unraisablehook = lambda u: print(repr(u.exc_value), u.err_msg.split(" <")[0])
def g():
    try:
        yield
    finally:
        yield
next(g())
