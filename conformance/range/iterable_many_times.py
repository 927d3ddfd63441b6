# A range is not used up, and is not itself an iterator.
# level: language
# needs: exceptions, builtin TypeError, builtin list, builtin next, builtin range
# exercises: range_iter
# since: 3.9
r = range(2)
print(list(r), list(r))
try:
    next(r)
except TypeError:
    print("TypeError")
