# An int beyond the floats overflows as a part or an operand.
# level: language
# needs:
# exercises: real_to_double
# since:
try:
    complex(0, 10**400)
except OverflowError:
    print("OverflowError")
try:
    1j + 10**400
except OverflowError:
    print("OverflowError")
