# `bytearray.insert` raises TypeError for None as its item.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: _getbytevalue
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.insert(1, None))
except TypeError:
    print("TypeError")
