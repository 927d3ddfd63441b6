# Only the two zeros are false.
# level: language
# needs:
# exercises: float_bool
# since:
NAN = float("nan")
print(bool(0.0), bool(-0.0), bool(5e-324), bool(NAN))
