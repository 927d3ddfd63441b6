# Coroutine methods bind self and support super().
# level: language
# needs: classes, inheritance, exceptions, async, builtin StopIteration, builtin super
# exercises: LOAD_SUPER_ATTR
# since: 3.9
class A:
    async def m(self):
        return 1
class B(A):
    async def m(self):
        return await super().m() + 1
try:
    B().m().send(None)
except StopIteration as stop:
    print(stop.value)
