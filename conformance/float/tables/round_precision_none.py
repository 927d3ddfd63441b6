# `round` accepts None as its precision.
# level: language
# needs:
# exercises: float___round___impl
# since:
print(round(1.25, None))
