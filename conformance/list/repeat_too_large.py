# A size that no machine holds is a MemoryError at once.
# level: detail
# needs: exceptions, builtin MemoryError
# exercises: list_repeat
# since: 3.9
try:
    [1, 2, 3] * 2**62
except MemoryError:
    print("MemoryError")
