# White space may surround a float, but not split it.
# level: language
# needs: exceptions, builtin ValueError, builtin float
# exercises: float_from_string_inner
# since: 3.9
print(float("\n 1.5\t\u2003"))
try:
    float("- 1")
except ValueError:
    print("ValueError")
try:
    float(" ")
except ValueError:
    print("ValueError")
