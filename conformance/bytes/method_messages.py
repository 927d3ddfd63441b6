# Methods of bytes describe a wrong argument.
# level: detail
# needs: exceptions, floats, bytes, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: _Py_bytes_tailmatch
# since: 3.14
try:
    b"".startswith("a")
except TypeError as e:
    print(e)
try:
    b"".find(1.5)
except TypeError as e:
    print(e)
try:
    b"".index(b"a")
except ValueError as e:
    print(e)
try:
    b"".join([b"", 1])
except TypeError as e:
    print(e)
try:
    b"".center(1, b"ab")
except TypeError as e:
    print(e)
try:
    b"".center(1, bytearray())
except TypeError as e:
    print(e)
try:
    b"".center(1, 1)
except TypeError as e:
    print(e)
try:
    b"".translate(b"")
except ValueError as e:
    print(e)
try:
    b"".replace("a", b"")
except TypeError as e:
    print(e)
