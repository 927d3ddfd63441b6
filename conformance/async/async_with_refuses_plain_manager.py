# async with does not use __enter__ and __exit__.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, async, async-with, builtin TypeError
# exercises: LOAD_SPECIAL
# since: 3.11
class M:
    def __enter__(self):
        print("enter")
    def __exit__(self, *a):
        pass
async def f():
    async with M():
        pass
try:
    f().send(None)
except TypeError:
    print("TypeError")
