# `bytes.expandtabs` raises OverflowError for an int beyond a machine word as its tab size.
# level: detail
# needs:
# exercises: stringlib_expandtabs_impl
# since:
try:
    print(b"a\tb".expandtabs(10**30))
except OverflowError as error:
    print("OverflowError", error)
