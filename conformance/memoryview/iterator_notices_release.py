# An iterator raises once its view is released.
# level: detail
# needs:
# exercises: memoryiter_next
# since:
m = memoryview(b"ab")
it = iter(m)
next(it)
m.release()
try:
    next(it)
except ValueError as e:
    print(e)
