# `str.rindex` raises TypeError for a whole float as its end.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_rindex_impl
# since: 3.9
try:
    print("aaa".rindex("a", 0, 2.0))
except TypeError:
    print("TypeError")
