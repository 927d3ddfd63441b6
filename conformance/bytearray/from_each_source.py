# A bytearray is made from a count, a buffer, an iterable or encoded text.
# level: language
# needs:
# exercises: bytearray___init___impl
# since:
print(
    bytearray(),
    bytearray(2),
    bytearray(b"a"),
    bytearray([1]),
    bytearray(iter((2,))),
    bytearray("\xe9", "utf-8"),
)
