# Either side of the point may be empty, but not both.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: PyOS_string_to_double
# since: 3.9
print(float("1."), float(".5"), float("+1.e1"), float("-.5E-1"))
try:
    float(".")
except ValueError:
    print("ValueError")
