# An iterator's state is an int.
# level: detail
# needs: exceptions, floats, big-ints, builtin OverflowError, builtin TypeError, builtin iter, builtin range
# exercises: longrangeiter_setstate
# since: 3.13
try:
    iter(range(10**20)).__setstate__(1.0)
except TypeError as e:
    print(e)
try:
    iter(range(1)).__setstate__(1.0)
except TypeError as e:
    print(e)
try:
    iter(range(1)).__setstate__(10**30)
except OverflowError as e:
    print(e)
