# The RuntimeError names the kind of function and the exception.
# level: detail
# needs: functions, exceptions, generators, async, async-generators, builtin RuntimeError, builtin StopAsyncIteration, builtin StopIteration, builtin next
# exercises: stopiteration_error
# since: 3.9
def g():
    raise StopIteration
    yield
async def c():
    raise StopIteration
async def a(e):
    raise e
    yield
try:
    next(g())
except RuntimeError as e:
    print(e)
try:
    c().send(None)
except RuntimeError as e:
    print(e)
try:
    a(StopIteration).asend(None).send(None)
except RuntimeError as e:
    print(e)
try:
    a(StopAsyncIteration).asend(None).send(None)
except RuntimeError as e:
    print(e)
