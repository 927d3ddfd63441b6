# `str.rsplit` raises TypeError for a whole float as its limit.
# level: language
# needs:
# exercises: unicode_rsplit_impl
# since:
try:
    print("a,b,c".rsplit(",", 1.0))
except TypeError:
    print("TypeError")
