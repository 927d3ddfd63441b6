# `sorted` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError, builtin sorted
# exercises: builtin_sorted
# since: 3.9
try:
    print(sorted(None))
except TypeError:
    print("TypeError")
