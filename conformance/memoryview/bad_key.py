# A key is an index, a slice or a tuple.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin memoryview
# exercises: memory_subscript
# since: 3.9
m = memoryview(b"a")
try:
    m[0.0]
except TypeError:
    print("TypeError")
try:
    m[None]
except TypeError:
    print("TypeError")
