# remove deletes only the first equal item.
# level: language
# needs: exceptions, floats, builtin ValueError
# exercises: list_remove_impl
# since: 3.9
a = [0, 1.0, 1, True]
a.remove(1)
print(a)
try:
    a.remove(2)
except ValueError:
    print("ValueError")
