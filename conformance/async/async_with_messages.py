# async with says which method gave something that is not awaitable.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, exceptions, exception-chaining, async, async-with, builtin KeyError, builtin TypeError, builtin repr
# exercises: _PyEval_FormatAwaitableError
# since: 3.9
class A:
    def __aenter__(self):
        return 1
    def __aexit__(self, *a):
        return ""
class B(A):
    async def __aenter__(self):
        pass
async def f(m):
    async with m:
        raise KeyError
for m in A(), B():
    try:
        f(m).send(None)
    except TypeError as e:
        print(e, repr(e.__context__))
