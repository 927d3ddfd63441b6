# len overflows for a huge range, which is still true.
# level: language
# needs:
# exercises: range_length
# since:
r = range(10**30)
print(bool(r), len(range(10**30, 10**30 + 5)))
try:
    len(r)
except OverflowError:
    print("OverflowError")
