# The fill is a bytes object of length one.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: stringlib_ljust_impl
# since: 3.9
try:
    b"a".ljust(3, b"ab")
except TypeError:
    print("TypeError")
try:
    b"a".rjust(3, 42)
except TypeError:
    print("TypeError")
try:
    b"a".center(3, "*")
except TypeError:
    print("TypeError")
