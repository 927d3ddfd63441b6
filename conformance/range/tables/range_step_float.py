# `range` raises TypeError for a whole float as its step.
# level: language
# needs:
# exercises: validate_step
# since:
try:
    print(list(range(0, 5, 2.0)))
except TypeError:
    print("TypeError")
