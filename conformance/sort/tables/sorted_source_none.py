# `sorted` raises TypeError for None as its source.
# level: language
# needs:
# exercises: builtin_sorted
# since:
try:
    print(sorted(None))
except TypeError:
    print("TypeError")
