# A bytearray refuses the sources that bytes refuses.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
try:
    bytearray(-1)
except ValueError:
    print("ValueError")
try:
    bytearray("a")
except TypeError:
    print("TypeError")
try:
    bytearray(b"a", "ascii")
except TypeError:
    print("TypeError")
try:
    bytearray([256])
except ValueError:
    print("ValueError")
try:
    bytearray(1.0)
except TypeError:
    print("TypeError")
