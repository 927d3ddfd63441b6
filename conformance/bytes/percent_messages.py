# % on bytes has messages of its own.
# level: detail
# needs: exceptions, floats, bytes, builtin OverflowError, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: _PyBytes_FormatEx
# since: 3.14
try:
    b"%b" % "a"
except TypeError as e:
    print(e)
try:
    b"%c" % b"ab"
except TypeError as e:
    print(e)
try:
    b"%c" % bytearray()
except TypeError as e:
    print(e)
try:
    b"%c" % 1.5
except TypeError as e:
    print(e)
try:
    b"%c" % -1
except OverflowError as e:
    print(e)
try:
    b"%i" % "a"
except TypeError as e:
    print(e)
try:
    b"%f" % "a"
except TypeError as e:
    print(e)
try:
    b"a%y" % 1
except ValueError as e:
    print(e)
try:
    b"" % 1
except TypeError as e:
    print(e)
