# `bytearray` raises TypeError for None as its source.
# level: language
# needs:
# exercises: bytearray___init___impl
# since:
try:
    print(bytearray(None))
except TypeError:
    print("TypeError")
