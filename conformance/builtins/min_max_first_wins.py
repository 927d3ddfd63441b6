# Among equal items, min and max give the first.
# level: language
# needs: keyword-arguments, floats, builtin len, builtin max, builtin min
# exercises: min_max
# since: 3.9
print(min(1, 1.0), max(1.0, 1), min(["b", "a"], key=len), max(["b", "a"], key=len))
