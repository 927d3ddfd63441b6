# `str.rindex` accepts None as its end.
# level: language
# needs:
# exercises: unicode_rindex_impl
# since: 3.9
print("aaa".rindex("a", 0, None))
