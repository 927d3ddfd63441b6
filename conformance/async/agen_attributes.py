# An async generator shows its name, code and frame.
# level: language
# needs: exceptions, generators, async, async-generators, code-objects, frames, builtin StopIteration
# exercises: async_gen_getsetlist
# since: 3.9
async def g():
    yield
it = g()
print(it.__name__, it.ag_code is g.__code__, it.ag_await, it.ag_frame is None)
try:
    it.aclose().send(None)
except StopIteration:
    pass
print(it.ag_frame)
