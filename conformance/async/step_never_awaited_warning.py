# Dropping an unused step of an async generator warns with the method's name.
# level: detail
# needs: lambda, variadic-parameters, generators, async, async-generators, import warnings, builtin KeyError
# exercises: _PyErr_WarnUnawaitedAgenMethod
# since: 3.13
import warnings
warnings.showwarning = lambda message, *rest: print(message)
async def g():
    yield
g().asend(None)
g().athrow(KeyError)
g().aclose()
