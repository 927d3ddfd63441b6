# Each broken async iterator has its message, the last with a cause.
# level: detail
# needs: functions, classes, exceptions, exception-chaining, async, async-for, builtin TypeError, builtin aiter
# exercises: GET_AITER
# since: 3.14
class A:
    def __aiter__(self):
        return 1
class B:
    def __aiter__(self):
        return self
    def __anext__(self):
        return 1
async def f(x):
    async for _ in x:
        pass
for x in 1, A(), B():
    try:
        f(x).send(None)
    except TypeError as e:
        print(e, "/", e.__cause__)
try:
    aiter(A())
except TypeError as e:
    print(e)
