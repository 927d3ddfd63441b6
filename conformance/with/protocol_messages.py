# A manager of the wrong kind gets a hint about the other statement.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, with, async, async-with, builtin TypeError
# exercises: _PyEval_SpecialMethodCanSuggest
# since: 3.14
class Sync:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        pass
class Async:
    async def __aenter__(self):
        pass
    async def __aexit__(self, *a):
        pass
def plain(m):
    with m:
        pass
async def awaited(m):
    async with m:
        pass
try:
    plain(Async())
except TypeError as e:
    print(e)
try:
    awaited(Sync()).send(None)
except TypeError as e:
    print(e)
try:
    awaited(1).send(None)
except TypeError as e:
    print(e)
