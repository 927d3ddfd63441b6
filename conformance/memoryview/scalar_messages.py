# A view without dimensions has no length and no items.
# level: detail
# needs: exceptions, slices, builtin TypeError, builtin bytearray, builtin iter, builtin len, builtin memoryview
# exercises: memory_length
# since: 3.14
m = memoryview(bytearray(1)).cast("B", ())
print(m[...] is m)
try:
    len(m)
except TypeError as e:
    print(e)
try:
    iter(m)
except TypeError as e:
    print(e)
try:
    m[:]
except TypeError as e:
    print(e)
try:
    m[0] = 1
except TypeError as e:
    print(e)
try:
    m.index(0)
except TypeError as e:
    print(e)
