# A slice takes only items of the same format.
# level: detail
# needs: exceptions, bytes, slices, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: equiv_format
# since: 3.9
m = memoryview(bytearray(2)).cast("b")
try:
    m[:] = b"ab"
except ValueError:
    print("ValueError")
