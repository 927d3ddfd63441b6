# An async def takes decorators, and binds its arguments at the call.
# level: language
# needs: functions, keyword-only, decorators, exceptions, async, builtin StopIteration, builtin TypeError
# exercises: codegen_function
# since: 3.9
def keep(f):
    print(f.__name__)
    return f
@keep
async def f(a, *, k=2):
    return a, k
try:
    f()
except TypeError:
    print("TypeError")
try:
    f(1).send(None)
except StopIteration as stop:
    print(stop.value)
