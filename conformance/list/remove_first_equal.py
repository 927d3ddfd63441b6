# remove deletes only the first equal item.
# level: language
# needs:
# exercises: list_remove_impl
# since:
a = [0, 1.0, 1, True]
a.remove(1)
print(a)
try:
    a.remove(2)
except ValueError:
    print("ValueError")
