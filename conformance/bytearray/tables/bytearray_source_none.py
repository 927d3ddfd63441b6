# `bytearray` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
try:
    print(bytearray(None))
except TypeError:
    print("TypeError")
