# `str.rjust` raises TypeError for None as its width.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_rjust_impl
# since: 3.9
try:
    print("ab".rjust(None, "*"))
except TypeError:
    print("TypeError")
