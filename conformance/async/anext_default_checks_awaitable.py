# With a default, anext checks the awaitable only when it is driven.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin anext, builtin next
# exercises: anextawaitable_getiter
# since: 3.14
class I:
    def __anext__(self):
        return 1
step = anext(I(), 0)
try:
    next(step)
except TypeError as e:
    print(e)
try:
    step.close()
except TypeError as e:
    print(e)
