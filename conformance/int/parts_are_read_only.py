# The parts of an int cannot be assigned.
# level: language
# needs: exceptions, builtin AttributeError
# exercises: long_long_getter
# since: 3.9
n = 7
try:
    n.real = 1
except AttributeError:
    print("AttributeError")
