# The separator cannot be empty.
# level: language
# needs:
# exercises: split
# since:
try:
    "a".split("")
except ValueError:
    print("ValueError")
try:
    "".rsplit("")
except ValueError:
    print("ValueError")
