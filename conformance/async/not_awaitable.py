# `await` checks its operand and what `__await__` returns.
# level: detail
# needs: functions, classes, exceptions, generator-expressions, async, builtin TypeError
# exercises: _PyCoro_GetAwaitableIter
# since: 3.14
class NoIterator:
    def __await__(self): return 1
async def wait(thing):
    await thing
for thing in 1, NoIterator(), (n for n in ()):
    try:
        wait(thing).send(None)
    except TypeError as error:
        print(error)
