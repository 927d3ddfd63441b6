# A view of bytes cannot be written.
# level: language
# needs:
# exercises: memory_ass_sub
# since:
m = memoryview(b"a")
try:
    m[0] = 1
except TypeError:
    print("TypeError")
try:
    m[:] = b"b"
except TypeError:
    print("TypeError")
