# `range` raises TypeError for a whole float as its step.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin list, builtin range
# exercises: validate_step
# since: 3.9
try:
    print(list(range(0, 5, 2.0)))
except TypeError:
    print("TypeError")
