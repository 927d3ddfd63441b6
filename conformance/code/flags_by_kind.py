# co_flags records nesting, docstrings, methods and the kind of function.
# level: detail
# needs: functions, classes, generators, async, async-generators, code-objects, builtin compile, builtin hex
# exercises: compute_code_flags
# since: 3.14
def plain():
    def nested():
        "doc"
    return nested
async def coro():
    pass
async def agen():
    yield
class C:
    def m(self):
        pass
for f in plain, plain(), coro, agen, C.m:
    print(hex(f.__code__.co_flags))
print(compile("", "f", "exec").co_flags)
