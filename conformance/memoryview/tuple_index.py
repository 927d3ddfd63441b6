# A tuple names one item, with an index for each dimension.
# level: language
# needs: exceptions, bytes, builtin IndexError, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: memory_item_multi
# since: 3.9
a = bytearray(b"abcdef")
m = memoryview(a).cast("B", [2, 3])
m[1, -3] = 0
print(m[0, 2], a)
try:
    m[0, 3]
except IndexError:
    print("IndexError")
try:
    m[0, 0, 0]
except TypeError:
    print("TypeError")
