# `bytearray` accepts an iterator as its source.
# level: language
# needs: builtin bytearray, builtin iter
# exercises: bytearray___init___impl
# since: 3.9
print(bytearray(iter([97, 98])))
