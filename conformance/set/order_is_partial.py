# Two sets may be neither less, equal nor greater.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_richcompare
# since: 3.9
a = {1}
b = {2, 3}
print(a < b, a == b, a > b, a <= b, a >= b)
try:
    a < [1]
except TypeError:
    print("TypeError")
