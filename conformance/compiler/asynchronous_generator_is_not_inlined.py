# A call of any is inlined for a plain generator expression, and not for an asynchronous one.
# level: detail
# needs: comprehensions, generator-expressions, async, async-comprehensions, import dis, builtin any
# exercises: maybe_optimize_function_call
# since: 3.14
import dis
async def plain():
    any(x for x in y)
async def asynchronous():
    any(x async for x in y)
for function in plain, asynchronous:
    print("LOAD_COMMON_CONSTANT" in [it.opname for it in dis.get_instructions(function)])
