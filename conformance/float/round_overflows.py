# Rounding up beyond the largest float overflows.
# level: language
# needs:
# exercises: double_round
# since:
try:
    round(1.7e308, -308)
except OverflowError:
    print("OverflowError")
