# `str.rindex` accepts an int beyond a machine word as its end.
# level: detail
# needs:
# exercises: unicode_rindex_impl
# since:
print("aaa".rindex("a", 0, 10**30))
