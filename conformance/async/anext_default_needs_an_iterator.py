# With a default, anext checks what the awaitable's __await__ gives.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin anext
# exercises: anextawaitable_getiter
# since: 3.10
class Awaitable:
    def __await__(self):
        return 1
class Source:
    def __anext__(self):
        return Awaitable()
try:
    anext(Source(), None).send(None)
except TypeError as e:
    print(e)
