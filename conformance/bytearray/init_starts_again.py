# Calling __init__ again replaces the contents.
# level: language
# needs:
# exercises: bytearray___init___impl
# since:
a = bytearray(b"old")
a.__init__([1])
print(a)
a.__init__()
print(a)
