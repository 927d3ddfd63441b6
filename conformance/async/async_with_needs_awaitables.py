# A plain result from __aexit__ is a TypeError after the body.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, async, async-with, builtin TypeError
# exercises: _PyEval_FormatAwaitableError
# since: 3.9
class M:
    async def __aenter__(self):
        pass
    def __aexit__(self, *a):
        pass
async def f():
    async with M():
        print("body")
try:
    f().send(None)
except TypeError:
    print("TypeError")
