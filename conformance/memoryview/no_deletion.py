# Nothing can be deleted from a view.
# level: language
# needs: del, exceptions, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: memory_ass_sub
# since: 3.9
m = memoryview(bytearray(1))
try:
    del m[0]
except TypeError:
    print("TypeError")
