# `str.count` raises TypeError for a whole float as its start.
# level: language
# needs:
# exercises: unicode_count_impl
# since:
try:
    print("aaa".count("a", 1.0))
except TypeError:
    print("TypeError")
