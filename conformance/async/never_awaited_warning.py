# Dropping an unstarted coroutine warns, unless it was closed.
# level: detail
# needs:
# exercises: _PyErr_WarnUnawaitedCoroutine
# since:
import warnings
warnings.showwarning = lambda message, category, *rest: print(category.__name__, message)
async def f():
    pass
f().close()
f()
