# The step cannot be zero.
# level: language
# needs: exceptions, builtin ValueError, builtin range
# exercises: validate_step
# since: 3.9
try:
    range(0, 0, 0)
except ValueError:
    print("ValueError")
