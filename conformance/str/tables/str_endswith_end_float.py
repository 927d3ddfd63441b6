# `str.endswith` raises TypeError for a whole float as its end.
# level: language
# needs:
# exercises: unicode_endswith_impl
# since:
try:
    print("ab".endswith("a", 0, 1.0))
except TypeError:
    print("TypeError")
