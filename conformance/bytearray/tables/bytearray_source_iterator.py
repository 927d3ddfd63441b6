# `bytearray` accepts an iterator as its source.
# level: language
# needs:
# exercises: bytearray___init___impl
# since:
print(bytearray(iter([97, 98])))
