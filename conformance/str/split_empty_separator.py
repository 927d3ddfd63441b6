# The separator cannot be empty.
# level: language
# needs: exceptions, builtin ValueError
# exercises: split
# since: 3.9
try:
    "a".split("")
except ValueError:
    print("ValueError")
try:
    "".rsplit("")
except ValueError:
    print("ValueError")
