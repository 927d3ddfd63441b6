# Under the action error, a coroutine that was never awaited is reported as unraisable.
# level: detail
# needs: lambda, async, import sys, import warnings, builtin repr
# exercises: _PyErr_WarnUnawaitedCoroutine
# since: 3.14
import sys
import warnings


async def f():
    pass


warnings.simplefilter("error")
sys.unraisablehook = lambda u: print(u.err_msg.split(" <")[0], repr(u.exc_value))
f()
