# Under the action error, a coroutine that was never awaited is reported as unraisable.
# level: detail
# needs:
# exercises: _PyErr_WarnUnawaitedCoroutine
# since:
import sys
import warnings


async def f():
    pass


warnings.simplefilter("error")
sys.unraisablehook = lambda u: print(u.err_msg.split(" <")[0], repr(u.exc_value))
f()
