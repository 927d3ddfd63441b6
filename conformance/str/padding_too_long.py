# An impossible width is a MemoryError or an OverflowError.
# level: detail
# needs: exceptions, big-ints, bytes, builtin MemoryError, builtin OverflowError
# exercises: pad
# since: 3.9
try:
    "a".ljust(2**63 - 1)
except MemoryError as e:
    print(e)
try:
    "a".center(2**62, "\U0001f600")
except MemoryError as e:
    print(e)
try:
    b"a".ljust(2**63 - 1)
except OverflowError as e:
    print(e)
