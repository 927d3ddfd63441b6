# `bytes.expandtabs` raises TypeError for a whole float as its tab size.
# level: language
# needs:
# exercises: stringlib_expandtabs_impl
# since:
try:
    print(b"a\tb".expandtabs(3.0))
except TypeError:
    print("TypeError")
