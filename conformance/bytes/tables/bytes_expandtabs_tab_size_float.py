# `bytes.expandtabs` raises TypeError for a whole float as its tab size.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: stringlib_expandtabs_impl
# since: 3.9
try:
    print(b"a\tb".expandtabs(3.0))
except TypeError:
    print("TypeError")
