# A slice takes only items of the same format.
# level: language
# needs:
# exercises: equiv_format
# since:
m = memoryview(bytearray(2)).cast("b")
try:
    m[:] = b"ab"
except ValueError:
    print("ValueError")
