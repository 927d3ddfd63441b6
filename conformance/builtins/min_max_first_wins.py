# Among equal items, min and max give the first.
# level: language
# needs:
# exercises: min_max
# since:
print(min(1, 1.0), max(1.0, 1), min(["b", "a"], key=len), max(["b", "a"], key=len))
