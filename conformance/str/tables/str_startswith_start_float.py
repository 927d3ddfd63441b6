# `str.startswith` raises TypeError for a whole float as its start.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_startswith_impl
# since: 3.9
try:
    print("ab".startswith("b", 1.0))
except TypeError:
    print("TypeError")
