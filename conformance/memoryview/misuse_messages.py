# Misuses of a view have their own messages.
# level: detail
# needs: del, exceptions, builtin TypeError, builtin ValueError, builtin bytearray, builtin hash, builtin memoryview
# exercises: memoryview_impl
# since: 3.14
m = memoryview(bytearray(2))
try:
    memoryview(1)
except TypeError as e:
    print(e)
try:
    m.cast("B", 1)
except TypeError as e:
    print(e)
try:
    m.tobytes("X")
except ValueError as e:
    print(e)
try:
    m.index(1)
except ValueError as e:
    print(e)
try:
    del m[0]
except TypeError as e:
    print(e)
try:
    hash(m.toreadonly().cast("H"))
except ValueError as e:
    print(e)
