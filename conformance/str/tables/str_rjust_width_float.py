# `str.rjust` raises TypeError for a whole float as its width.
# level: language
# needs:
# exercises: unicode_rjust_impl
# since:
try:
    print("ab".rjust(3.0, "*"))
except TypeError:
    print("TypeError")
