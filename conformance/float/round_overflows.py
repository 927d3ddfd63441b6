# Rounding up beyond the largest float overflows.
# level: language
# needs: exceptions, floats, builtin OverflowError, builtin round
# exercises: double_round
# since: 3.9
try:
    round(1.7e308, -308)
except OverflowError:
    print("OverflowError")
