# Dropping an unused step of an async generator warns with the method's name.
# level: detail
# needs:
# exercises: _PyErr_WarnUnawaitedAgenMethod
# since:
import warnings
warnings.showwarning = lambda message, *rest: print(message)
async def g():
    yield
g().asend(None)
g().athrow(KeyError)
g().aclose()
