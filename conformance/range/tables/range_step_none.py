# `range` raises TypeError for None as its step.
# level: language
# needs: exceptions, builtin TypeError, builtin list, builtin range
# exercises: validate_step
# since: 3.9
try:
    print(list(range(0, 5, None)))
except TypeError:
    print("TypeError")
