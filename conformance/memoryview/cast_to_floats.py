# The format f rounds to single precision, and d does not.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: pack_single
# since: 3.9
f = memoryview(bytearray(4)).cast("f")
d = memoryview(bytearray(8)).cast("d")
f[0] = 0.1
d[0] = 0.1
print(f[0], d[0])
try:
    d[0] = "1"
except TypeError:
    print("TypeError")
