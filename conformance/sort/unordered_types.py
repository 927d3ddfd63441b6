# Items without an order cannot be sorted, unless there is only one.
# level: language
# needs: exceptions, builtin TypeError, builtin sorted
# exercises: safe_object_compare
# since: 3.9
print(sorted([None]))
try:
    sorted([1, "a"])
except TypeError:
    print("TypeError")
try:
    sorted([None, None])
except TypeError:
    print("TypeError")
