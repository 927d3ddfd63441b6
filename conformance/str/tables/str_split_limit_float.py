# `str.split` raises TypeError for a whole float as its limit.
# level: language
# needs:
# exercises: unicode_split_impl
# since:
try:
    print("a,b,c".split(",", 1.0))
except TypeError:
    print("TypeError")
