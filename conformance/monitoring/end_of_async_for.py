# The end of an async for loop is its right branch.
# level: detail
# needs: functions, variadic-parameters, keyword-only, call-unpacking, exceptions, generators, comprehensions, async, async-for, async-generators, code-objects, import sys, builtin StopIteration, builtin getattr
# exercises: INSTRUMENTED_END_ASYNC_FOR
# since: 3.14
from _watch import watch
async def one():
    yield 1
async def f():
    async for x in one():
        print(x)
try:
    watch(f, "BRANCH_LEFT", "BRANCH_RIGHT").send(None)
except StopIteration:
    print("done")
