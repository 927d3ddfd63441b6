# enumerate checks its keywords by hand.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin enumerate
# exercises: enumerate_vectorcall
# since: 3.11
try:
    enumerate()
except TypeError as e:
    print(e)
try:
    enumerate(start=1)
except TypeError as e:
    print(e)
try:
    enumerate([], x=1)
except TypeError as e:
    print(e)
try:
    enumerate([], 1, 2)
except TypeError as e:
    print(e)
try:
    enumerate([], iterable=[])
except TypeError as e:
    print(e)
try:
    enumerate(1, "a")
except TypeError as e:
    print(e)
