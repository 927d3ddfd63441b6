# Each refused cast has its own message.
# level: detail
# needs: exceptions, floats, slices, builtin TypeError, builtin ValueError, builtin bytes, builtin memoryview
# exercises: memoryview_cast_impl
# since: 3.9
m = memoryview(bytes(4))
try:
    m[::2].cast("B")
except TypeError as e:
    print(e)
try:
    m[:0].cast("B", [0])
except TypeError as e:
    print(e)
try:
    m.cast("B", [2, 2]).cast("B", [4, 1])
except TypeError as e:
    print(e)
try:
    m.cast("B", [1] * 65)
except ValueError as e:
    print(e)
try:
    m.cast("B", [1.0])
except TypeError as e:
    print(e)
try:
    m.cast("B", [0])
except ValueError as e:
    print(e)
try:
    m.cast("B", [2**62, 4])
except ValueError as e:
    print(e)
try:
    m.cast("x")
except ValueError as e:
    print(e)
try:
    m.cast("d")
except TypeError as e:
    print(e)
