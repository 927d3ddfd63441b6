# `bytearray.insert` raises ValueError for an int beyond a machine word as its item.
# level: detail
# needs: exceptions, big-ints, bytes, builtin ValueError, builtin bytearray
# exercises: _getbytevalue
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.insert(1, 10**30))
except ValueError as error:
    print("ValueError", error)
