# An int beyond the floats overflows as a part or an operand.
# level: language
# needs: exceptions, complex, big-ints, builtin OverflowError, builtin complex
# exercises: real_to_double
# since: 3.9
try:
    complex(0, 10**400)
except OverflowError:
    print("OverflowError")
try:
    1j + 10**400
except OverflowError:
    print("OverflowError")
