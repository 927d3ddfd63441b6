# A read-only view still follows the original.
# level: language
# needs: exceptions, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: memoryview_toreadonly_impl
# since: 3.9
m = memoryview(bytearray(1))
r = m.toreadonly()
m[0] = 7
print(r[0], r.readonly, m.readonly)
try:
    r[0] = 1
except TypeError:
    print("TypeError")
