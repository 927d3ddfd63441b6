# `str.rindex` accepts an int beyond a machine word as its end.
# level: detail
# needs: big-ints
# exercises: unicode_rindex_impl
# since: 3.9
print("aaa".rindex("a", 0, 10**30))
