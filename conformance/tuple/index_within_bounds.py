# index searches between its bounds.
# level: language
# needs: exceptions, builtin ValueError
# exercises: tuple_index_impl
# since: 3.9
t = 1, 2, 1
print(t.index(1, 1), t.index(1, -1), t.index(2, -9, 9))
try:
    t.index(1, 1, -1)
except ValueError:
    print("ValueError")
