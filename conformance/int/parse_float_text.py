# The text of a float is no integer.
# level: language
# needs:
# exercises: PyLong_FromString
# since:
try:
    int("1.0")
except ValueError:
    print("ValueError")
try:
    int("1e3")
except ValueError:
    print("ValueError")
