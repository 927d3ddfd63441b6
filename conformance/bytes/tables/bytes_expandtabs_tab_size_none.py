# `bytes.expandtabs` raises TypeError for None as its tab size.
# level: language
# needs:
# exercises: stringlib_expandtabs_impl
# since:
try:
    print(b"a\tb".expandtabs(None))
except TypeError:
    print("TypeError")
