# Each misuse of int() has its own message.
# level: detail
# needs: keyword-arguments, exceptions, big-ints, builtin TypeError, builtin ValueError, builtin int
# exercises: long_new_impl
# since: 3.13
try:
    int(base=2)
except TypeError as e:
    print(e)
try:
    int(1, 2)
except TypeError as e:
    print(e)
try:
    int("1", 99)
except ValueError as e:
    print(e)
try:
    int("1", 10**30)
except ValueError as e:
    print(e)
try:
    int([])
except TypeError as e:
    print(e)
try:
    int(1, 2, 3)
except TypeError as e:
    print(e)
