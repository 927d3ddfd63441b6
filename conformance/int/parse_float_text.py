# The text of a float is no integer, even when its value is whole.
# level: language
# needs: exceptions, builtin ValueError, builtin float, builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int(float("1e3")))
try:
    int("1.0")
except ValueError:
    print("ValueError")
try:
    int("1e3")
except ValueError:
    print("ValueError")
