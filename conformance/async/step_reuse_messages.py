# A finished step refuses both send and throw.
# level: detail
# needs: exceptions, generators, async, async-generators, builtin KeyError, builtin RuntimeError, builtin StopIteration
# exercises: async_gen_athrow_send
# since: 3.9
async def g():
    yield
for step in g().asend(None), g().aclose():
    try:
        step.send(None)
    except StopIteration:
        pass
    try:
        step.send(None)
    except RuntimeError as e:
        print(e)
    try:
        step.throw(KeyError)
    except RuntimeError as e:
        print(e)
    print(step.close())
