# `str.split` raises TypeError for None as its limit.
# level: language
# needs:
# exercises: unicode_split_impl
# since:
try:
    print("a,b,c".split(",", None))
except TypeError:
    print("TypeError")
