# An error from the predicate comes out of filter.
# level: language
# needs: exceptions, builtin TypeError, builtin filter, builtin len, builtin list
# exercises: filter_next
# since: 3.9
try:
    list(filter(len, [1]))
except TypeError:
    print("TypeError")
try:
    filter(None, 1)
except TypeError:
    print("TypeError")
