# Both stop exceptions become RuntimeError in an async generator.
# level: language
# needs:
# exercises: stopiteration_error
# since:
async def g(error):
    raise error
    yield
for error in StopIteration, StopAsyncIteration:
    try:
        g(error).asend(None).send(None)
    except RuntimeError as e:
        print(type(e.__cause__) is error)
