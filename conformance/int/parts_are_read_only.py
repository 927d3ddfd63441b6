# The parts of an int cannot be assigned.
# level: language
# needs:
# exercises: long_long_getter
# since:
n = 7
try:
    n.real = 1
except AttributeError:
    print("AttributeError")
