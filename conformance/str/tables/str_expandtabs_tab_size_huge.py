# `str.expandtabs` raises OverflowError for an int beyond a machine word as its tab size.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: unicode_expandtabs_impl
# since: 3.9
try:
    print("a\tb".expandtabs(10**30))
except OverflowError as error:
    print("OverflowError", error)
