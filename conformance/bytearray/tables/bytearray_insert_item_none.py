# `bytearray.insert` raises TypeError for None as its item.
# level: language
# needs:
# exercises: _getbytevalue
# since:
data = bytearray(b"abc")
try:
    print(data.insert(1, None))
except TypeError:
    print("TypeError")
