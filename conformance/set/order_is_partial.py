# Two sets may be neither less, equal nor greater.
# level: language
# needs:
# exercises: set_richcompare
# since:
a = {1}
b = {2, 3}
print(a < b, a == b, a > b, a <= b, a >= b)
try:
    a < [1]
except TypeError:
    print("TypeError")
