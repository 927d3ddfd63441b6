# `async with` awaits both methods, and `__aexit__` may suppress.
# level: language
# needs: variadic-parameters, classes, exceptions, async, async-with, builtin KeyError, builtin StopIteration
# exercises: codegen_async_with
# since: 3.9
class Manager:
    async def __aenter__(self): return "value"
    async def __aexit__(self, kind, *rest):
        print(kind.__name__)
        return True
async def main():
    async with Manager() as value:
        print(value)
        raise KeyError
try:
    main().send(None)
except StopIteration:
    print("done")
