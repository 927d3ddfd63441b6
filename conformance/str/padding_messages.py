# Padding tells a wrong type from a wrong length.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError, builtin TypeError
# exercises: convert_uc
# since: 3.9
try:
    "a".center(3, 1)
except TypeError as e:
    print(e)
try:
    "a".center(3, "ab")
except TypeError as e:
    print(e)
try:
    "a".ljust("3")
except TypeError as e:
    print(e)
try:
    "a".zfill(10**30)
except OverflowError as e:
    print(e)
try:
    "\t".expandtabs(2**31)
except OverflowError as e:
    print(e)
