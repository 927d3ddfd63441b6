# `round` raises TypeError for a whole float as its precision.
# level: language
# needs:
# exercises: float___round___impl
# since:
try:
    print(round(1.25, 1.0))
except TypeError:
    print("TypeError")
