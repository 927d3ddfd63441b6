# The step cannot be zero.
# level: language
# needs:
# exercises: validate_step
# since:
try:
    range(0, 0, 0)
except ValueError:
    print("ValueError")
