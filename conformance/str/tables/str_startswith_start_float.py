# `str.startswith` raises TypeError for a whole float as its start.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since:
try:
    print("ab".startswith("b", 1.0))
except TypeError:
    print("TypeError")
