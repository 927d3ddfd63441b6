# An error from the predicate comes out of filter.
# level: language
# needs:
# exercises: filter_next
# since:
try:
    list(filter(len, [1]))
except TypeError:
    print("TypeError")
try:
    filter(None, 1)
except TypeError:
    print("TypeError")
