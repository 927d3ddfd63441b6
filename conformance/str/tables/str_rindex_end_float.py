# `str.rindex` raises TypeError for a whole float as its end.
# level: language
# needs:
# exercises: unicode_rindex_impl
# since:
try:
    print("aaa".rindex("a", 0, 2.0))
except TypeError:
    print("TypeError")
