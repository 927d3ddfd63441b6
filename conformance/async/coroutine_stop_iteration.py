# StopIteration raised in a coroutine becomes RuntimeError.
# level: language
# needs: exceptions, exception-chaining, async, builtin RuntimeError, builtin StopIteration, builtin type
# exercises: stopiteration_error
# since: 3.9
async def f():
    raise StopIteration
try:
    f().send(None)
except RuntimeError as e:
    print(type(e.__cause__) is StopIteration)
