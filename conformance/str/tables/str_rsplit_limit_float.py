# `str.rsplit` raises TypeError for a whole float as its limit.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_rsplit_impl
# since: 3.9
try:
    print("a,b,c".rsplit(",", 1.0))
except TypeError:
    print("TypeError")
