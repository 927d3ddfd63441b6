# index searches between bounds that are clipped as a slice's are.
# level: language
# needs: exceptions, big-ints, builtin ValueError
# exercises: list_index_impl
# since: 3.9
a = [1, 2, 1, 2]
print(a.index(1, 1), a.index(2, -2), a.index(1, -99, 10**30))
try:
    a.index(2, 0, 1)
except ValueError:
    print("ValueError")
try:
    a.index(1, 1, -2)
except ValueError:
    print("ValueError")
