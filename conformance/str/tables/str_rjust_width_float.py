# `str.rjust` raises TypeError for a whole float as its width.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_rjust_impl
# since: 3.9
try:
    print("ab".rjust(3.0, "*"))
except TypeError:
    print("TypeError")
