# The RuntimeError names the kind of function and the exception.
# level: detail
# needs:
# exercises: stopiteration_error
# since:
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
