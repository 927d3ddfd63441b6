# `str.expandtabs` raises TypeError for None as its tab size.
# level: language
# needs:
# exercises: unicode_expandtabs_impl
# since:
try:
    print("a\tb".expandtabs(None))
except TypeError:
    print("TypeError")
