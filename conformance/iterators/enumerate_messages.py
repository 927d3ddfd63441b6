# enumerate checks its keywords by hand.
# level: detail
# needs:
# exercises: enumerate_vectorcall
# since:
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
