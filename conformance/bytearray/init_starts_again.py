# Calling __init__ again replaces the contents.
# level: detail
# needs: bytes, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
a = bytearray(b"old")
a.__init__([1])
print(a)
a.__init__()
print(a)
