# `str.rsplit` raises TypeError for None as its limit.
# level: language
# needs:
# exercises: unicode_rsplit_impl
# since:
try:
    print("a,b,c".rsplit(",", None))
except TypeError:
    print("TypeError")
