# `str.split` raises TypeError for a whole float as its limit.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_split_impl
# since: 3.9
try:
    print("a,b,c".split(",", 1.0))
except TypeError:
    print("TypeError")
