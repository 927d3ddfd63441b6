# A bytearray is made from a count, a buffer, an iterable or encoded text.
# level: language
# needs: bytes, builtin bytearray, builtin iter
# exercises: bytearray___init___impl
# since: 3.9
print(
    bytearray(),
    bytearray(2),
    bytearray(b"a"),
    bytearray([1]),
    bytearray(iter((2,))),
    bytearray("\xe9", "utf-8"),
)
