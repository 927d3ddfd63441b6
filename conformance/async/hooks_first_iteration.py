# The firstiter hook runs once, when the first step is made.
# level: detail
# needs: lambda, keyword-arguments, exceptions, generators, async, async-generators, import sys, builtin StopIteration
# exercises: async_gen_init_hooks
# since: 3.9
import sys
sys.set_asyncgen_hooks(firstiter=lambda it: print("first", it.__name__))
async def g():
    yield 1
    yield 2
it = g()
print("made")
try:
    it.asend(None).send(None)
except StopIteration as stop:
    print(stop.value)
try:
    it.asend(None).send(None)
except StopIteration as stop:
    print(stop.value)
