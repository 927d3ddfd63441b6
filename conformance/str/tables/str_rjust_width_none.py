# `str.rjust` raises TypeError for None as its width.
# level: language
# needs:
# exercises: unicode_rjust_impl
# since:
try:
    print("ab".rjust(None, "*"))
except TypeError:
    print("TypeError")
