# A shift count cannot be negative, even for zero.
# level: language
# needs:
# exercises: long_lshift_method
# since:
try:
    0 << -1
except ValueError:
    print("ValueError")
try:
    0 >> -1
except ValueError:
    print("ValueError")
