# co_flags records nesting, docstrings, methods and the kind of function.
# level: detail
# needs:
# exercises: compute_code_flags
# since:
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
