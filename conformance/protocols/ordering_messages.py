# The message for an ordering gives the operator as written.
# level: detail
# needs:
# exercises: do_richcompare
# since:
a, b = None, 1
try:
    a < b
except TypeError as e:
    print(e)
try:
    a <= b
except TypeError as e:
    print(e)
try:
    b > a
except TypeError as e:
    print(e)
try:
    b >= a
except TypeError as e:
    print(e)
