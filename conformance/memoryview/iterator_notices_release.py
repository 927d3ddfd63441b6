# An iterator raises once its view is released.
# level: detail
# needs: exceptions, bytes, builtin ValueError, builtin iter, builtin memoryview, builtin next
# exercises: memoryiter_next
# since: 3.9
m = memoryview(b"ab")
it = iter(m)
next(it)
m.release()
try:
    next(it)
except ValueError as e:
    print(e)
