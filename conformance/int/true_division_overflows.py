# A quotient too large for a float overflows.
# level: language
# needs: exceptions, big-ints, builtin OverflowError
# exercises: long_true_divide
# since: 3.9
print((2**1024 - 2**971) / 1)
try:
    2**1024 / 1
except OverflowError:
    print("OverflowError")
try:
    (2**1024 - 2**970) / 1
except OverflowError:
    print("OverflowError")
