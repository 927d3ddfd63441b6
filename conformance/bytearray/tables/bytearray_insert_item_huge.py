# `bytearray.insert` raises ValueError for an int beyond a machine word as its item.
# level: detail
# needs:
# exercises: _getbytevalue
# since:
data = bytearray(b"abc")
try:
    print(data.insert(1, 10**30))
except ValueError as error:
    print("ValueError", error)
