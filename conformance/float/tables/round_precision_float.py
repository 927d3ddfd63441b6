# `round` raises TypeError for a whole float as its precision.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin round
# exercises: float___round___impl
# since: 3.9
try:
    print(round(1.25, 1.0))
except TypeError:
    print("TypeError")
