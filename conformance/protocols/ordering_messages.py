# The message for an ordering gives the operator as written.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: do_richcompare
# since: 3.9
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
