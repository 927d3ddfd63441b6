# Each unusable operand of await has its message.
# level: detail
# needs: functions, classes, exceptions, async, builtin RuntimeError, builtin TypeError
# exercises: _PyCoro_GetAwaitableIter
# since: 3.14
class A:
    def __await__(self):
        return result
async def f(x):
    await x
try:
    f(1).send(None)
except TypeError as e:
    print(e)
result = 1
try:
    f(A()).send(None)
except TypeError as e:
    print(e)
result = f(0)
try:
    f(A()).send(None)
except TypeError as e:
    print(e)
try:
    result.send(1)
except TypeError as e:
    print(e)
result.close()
try:
    result.send(None)
except RuntimeError as e:
    print(e)
