# White space may not split a number from its sign or its digits.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
try:
    int("1 2")
except ValueError:
    print("ValueError")
try:
    int("- 1")
except ValueError:
    print("ValueError")
