# Dropping an unstarted coroutine warns, unless it was closed.
# level: detail
# needs: lambda, variadic-parameters, async, import warnings
# exercises: _PyErr_WarnUnawaitedCoroutine
# since: 3.9
import warnings
warnings.showwarning = lambda message, category, *rest: print(category.__name__, message)
async def f():
    pass
f().close()
f()
