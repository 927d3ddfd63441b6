# The error names the missing method, and suggests the other statement.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, with, async, builtin TypeError
# exercises: LOAD_SPECIAL
# since: 3.14
class Half:
    def __exit__(self, *details): ...
class Async:
    async def __aenter__(self): ...
    async def __aexit__(self, *details): ...
for manager in 1, Half(), Async():
    try:
        with manager:
            pass
    except TypeError as error:
        print(error)
