# An impossible size is refused.
# level: detail
# needs:
# exercises: _PyBytes_FromSize
# since:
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
