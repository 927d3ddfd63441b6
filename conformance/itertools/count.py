# count() steps any number, and shows its step unless that is the int 1.
# level: detail
# needs: call-unpacking, floats, big-ints, import itertools, builtin list
# exercises: count_repr
# since: 3.9
from itertools import count, islice
for args in ((), (2**63 - 2,), (1.5,), (1, 1.0), (True,), (0, -2), (2**70, True)):
    c = count(*args)
    print(c, list(islice(c, 3)), c)
