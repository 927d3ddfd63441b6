# `str.expandtabs` raises TypeError for None as its tab size.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_expandtabs_impl
# since: 3.9
try:
    print("a\tb".expandtabs(None))
except TypeError:
    print("TypeError")
