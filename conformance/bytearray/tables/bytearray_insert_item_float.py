# `bytearray.insert` raises TypeError for a whole float as its item.
# level: language
# needs:
# exercises: _getbytevalue
# since:
data = bytearray(b"abc")
try:
    print(data.insert(1, 45.0))
except TypeError:
    print("TypeError")
