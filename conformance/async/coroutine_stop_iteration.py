# StopIteration raised in a coroutine becomes RuntimeError.
# level: language
# needs:
# exercises: stopiteration_error
# since:
async def f():
    raise StopIteration
try:
    f().send(None)
except RuntimeError as e:
    print(type(e.__cause__) is StopIteration)
