# `bytes.expandtabs` raises TypeError for None as its tab size.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: stringlib_expandtabs_impl
# since: 3.9
try:
    print(b"a\tb".expandtabs(None))
except TypeError:
    print("TypeError")
