# The fill is exactly one character of text.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: convert_uc
# since: 3.9
try:
    "a".center(3, "")
except TypeError:
    print("TypeError")
try:
    "a".ljust(3, "ab")
except TypeError:
    print("TypeError")
try:
    "a".rjust(0, b"x")
except TypeError:
    print("TypeError")
