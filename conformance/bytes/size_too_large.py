# An impossible size is refused.
# level: detail
# needs: exceptions, big-ints, bytes, builtin MemoryError, builtin OverflowError, builtin bytearray, builtin bytes
# exercises: _PyBytes_FromSize
# since: 3.9
try:
    bytes(2**63 - 1)
except OverflowError as e:
    print(e)
try:
    bytearray(2**63 - 1)
except MemoryError as e:
    print(e)
try:
    bytearray(b"ab") * 2**62
except MemoryError as e:
    print(e)
