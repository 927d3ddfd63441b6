# Either side of the point may be empty, but not both.
# level: language
# needs:
# exercises: PyOS_string_to_double
# since:
print(float("1."), float(".5"), float("+1.e1"), float("-.5E-1"))
try:
    float(".")
except ValueError:
    print("ValueError")
