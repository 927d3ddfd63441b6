# A range equals no list, and has no order, sum or product.
# level: language
# needs: exceptions, builtin TypeError, builtin range
# exercises: range_richcompare
# since: 3.9
print(range(2) == [0, 1])
try:
    range(1) < range(2)
except TypeError:
    print("TypeError")
try:
    range(1) + range(1)
except TypeError:
    print("TypeError")
try:
    range(1) * 2
except TypeError:
    print("TypeError")
