# A view without dimensions holds one item, under the empty tuple.
# level: language
# needs: exceptions, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: memory_subscript
# since: 3.9
m = memoryview(bytearray(1)).cast("B", [])
m[()] = 5
print(m[()], m.tolist(), m.shape)
try:
    m[0]
except TypeError:
    print("TypeError")
