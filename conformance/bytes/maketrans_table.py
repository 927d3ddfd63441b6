# maketrans changes the identity table at the given places.
# level: detail
# needs: exceptions, bytes, slices, builtin ValueError, builtin bytearray, builtin bytes, builtin len
# exercises: _Py_bytes_maketrans
# since: 3.9
t = bytes.maketrans(b"aba", bytearray(b"xyz"))
print(len(t), t[96:100], t[255])
try:
    bytes.maketrans(b"a", b"")
except ValueError:
    print("ValueError")
