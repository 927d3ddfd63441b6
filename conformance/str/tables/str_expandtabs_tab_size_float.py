# `str.expandtabs` raises TypeError for a whole float as its tab size.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since:
try:
    print("a\tb".expandtabs(3.0))
except TypeError:
    print("TypeError")
