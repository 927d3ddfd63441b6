# A finished step refuses both send and throw.
# level: detail
# needs:
# exercises: async_gen_athrow_send
# since:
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
