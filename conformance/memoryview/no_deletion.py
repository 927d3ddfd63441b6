# Nothing can be deleted from a view.
# level: language
# needs:
# exercises: memory_ass_sub
# since:
m = memoryview(bytearray(1))
try:
    del m[0]
except TypeError:
    print("TypeError")
