# `bytearray.insert` raises TypeError for a whole float as its item.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: _getbytevalue
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.insert(1, 45.0))
except TypeError:
    print("TypeError")
