# A key is an index, a slice or a tuple.
# level: language
# needs:
# exercises: memory_subscript
# since:
m = memoryview(b"a")
try:
    m[0.0]
except TypeError:
    print("TypeError")
try:
    m[None]
except TypeError:
    print("TypeError")
