# len overflows for a huge range, which is still true.
# level: language
# needs: exceptions, big-ints, builtin OverflowError, builtin bool, builtin len, builtin range
# exercises: range_length
# since: 3.9
r = range(10**30)
print(bool(r), len(range(10**30, 10**30 + 5)))
try:
    len(r)
except OverflowError:
    print("OverflowError")
