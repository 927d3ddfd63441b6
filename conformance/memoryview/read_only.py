# A view of bytes cannot be written.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin memoryview
# exercises: memory_ass_sub
# since: 3.9
m = memoryview(b"a")
try:
    m[0] = 1
except TypeError:
    print("TypeError")
try:
    m[:] = b"b"
except TypeError:
    print("TypeError")
