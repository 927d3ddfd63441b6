# The error names the missing method, and suggests the other statement.
# level: detail
# needs:
# exercises: LOAD_SPECIAL
# since:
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
