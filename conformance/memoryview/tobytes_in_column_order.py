# The order F reads down the columns.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin memoryview
# exercises: memoryview_tobytes_impl
# since: 3.9
m = memoryview(b"abcdef").cast("B", [2, 3])
print(m.tobytes("F"), m.tobytes("C"), m.tobytes("A"), m.tobytes(None))
try:
    m.tobytes("X")
except ValueError:
    print("ValueError")
