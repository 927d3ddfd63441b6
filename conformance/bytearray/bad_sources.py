# A bytearray refuses the sources that bytes refuses.
# level: language
# needs:
# exercises: bytearray___init___impl
# since:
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
