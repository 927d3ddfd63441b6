# `bytes.expandtabs` raises OverflowError for an int beyond a machine word as its tab size.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError
# exercises: stringlib_expandtabs_impl
# since: 3.9
try:
    print(b"a\tb".expandtabs(10**30))
except OverflowError as error:
    print("OverflowError", error)
