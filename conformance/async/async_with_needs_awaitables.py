# A plain result from __aexit__ is a TypeError after the body.
# level: language
# needs:
# exercises: _PyEval_FormatAwaitableError
# since:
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
