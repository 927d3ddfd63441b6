# A range is not used up, and is not itself an iterator.
# level: language
# needs:
# exercises: range_iter
# since:
r = range(2)
print(list(r), list(r))
try:
    next(r)
except TypeError:
    print("TypeError")
