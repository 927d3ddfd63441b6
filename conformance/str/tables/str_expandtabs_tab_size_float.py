# `str.expandtabs` raises TypeError for a whole float as its tab size.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_expandtabs_impl
# since: 3.9
try:
    print("a\tb".expandtabs(3.0))
except TypeError:
    print("TypeError")
