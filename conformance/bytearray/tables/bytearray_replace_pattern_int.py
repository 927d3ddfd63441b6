# `bytearray.replace` raises TypeError for an int as its pattern.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_replace_impl
# since: 3.9
try:
    print(bytearray(b"abc").replace(98, b"-"))
except TypeError:
    print("TypeError")
