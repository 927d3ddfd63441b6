# An impossible size is a MemoryError, and an empty list stays empty.
# level: language
# needs: exceptions, builtin MemoryError
# exercises: list_repeat
# since: 3.9
print([] * 2**62)
try:
    [1, 2, 3] * 2**62
except MemoryError:
    print("MemoryError")
