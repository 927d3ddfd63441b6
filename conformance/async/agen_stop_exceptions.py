# Both stop exceptions become RuntimeError in an async generator.
# level: language
# needs: exceptions, exception-chaining, generators, async, async-generators, builtin RuntimeError, builtin StopAsyncIteration, builtin StopIteration, builtin type
# exercises: stopiteration_error
# since: 3.9
async def g(error):
    raise error
    yield
for error in StopIteration, StopAsyncIteration:
    try:
        g(error).asend(None).send(None)
    except RuntimeError as e:
        print(type(e.__cause__) is error)
