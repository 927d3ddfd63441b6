# A shift count cannot be negative, even for zero.
# level: language
# needs: exceptions, builtin ValueError
# exercises: long_lshift_method
# since: 3.9
try:
    0 << -1
except ValueError:
    print("ValueError")
try:
    0 >> -1
except ValueError:
    print("ValueError")
