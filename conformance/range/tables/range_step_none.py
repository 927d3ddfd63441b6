# `range` raises TypeError for None as its step.
# level: language
# needs:
# exercises: validate_step
# since:
try:
    print(list(range(0, 5, None)))
except TypeError:
    print("TypeError")
