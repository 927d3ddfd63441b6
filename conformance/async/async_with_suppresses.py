# The awaited result of __aexit__ decides about the exception.
# level: language
# needs: classes, exceptions, async, async-with, builtin KeyError, builtin StopIteration, builtin ValueError
# exercises: codegen_async_with
# since: 3.9
class M:
    async def __aenter__(self):
        pass
    async def __aexit__(self, t, v, tb):
        return t is KeyError
async def f(error):
    async with M():
        raise error
    return "suppressed"
try:
    f(KeyError).send(None)
except StopIteration as stop:
    print(stop.value)
try:
    f(ValueError).send(None)
except ValueError:
    print("ValueError")
