# `str.count` raises TypeError for a whole float as its start.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_count_impl
# since: 3.9
try:
    print("aaa".count("a", 1.0))
except TypeError:
    print("TypeError")
