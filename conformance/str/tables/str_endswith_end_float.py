# `str.endswith` raises TypeError for a whole float as its end.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_endswith_impl
# since: 3.9
try:
    print("ab".endswith("a", 0, 1.0))
except TypeError:
    print("TypeError")
