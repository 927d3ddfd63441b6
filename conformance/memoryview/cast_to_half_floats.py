# The format e rounds to half precision.
# level: language
# needs: floats, builtin bytearray, builtin float, builtin memoryview
# exercises: PyFloat_Pack2
# since: 3.12
INF = float("inf")
m = memoryview(bytearray(2)).cast("e")
for x in 0.1, 2049.0, 2051.0, 65504.0, 6e-8, 2e-8, -0.0, INF:
    m[0] = x
    print(m[0])
