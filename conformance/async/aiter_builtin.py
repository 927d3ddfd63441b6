# aiter calls __aiter__ and checks the result.
# level: language
# needs: functions, classes, exceptions, generators, async, async-generators, builtin TypeError, builtin aiter
# exercises: builtin_aiter
# since: 3.10
async def g():
    yield
class Good:
    def __aiter__(self):
        return it
class Bad:
    def __aiter__(self):
        return 1
it = g()
print(aiter(Good()) is it)
try:
    aiter(Bad())
except TypeError:
    print("TypeError")
try:
    aiter([])
except TypeError:
    print("TypeError")
