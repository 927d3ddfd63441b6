# Only the two zeros are false.
# level: language
# needs: floats, builtin bool, builtin float
# exercises: float_bool
# since: 3.9
NAN = float("nan")
print(bool(0.0), bool(-0.0), bool(5e-324), bool(NAN))
