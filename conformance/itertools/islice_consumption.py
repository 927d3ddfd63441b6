# islice() consumes up to its stop, or its start if that is greater.
# level: detail
# needs: call-unpacking, exceptions, big-ints, import itertools, builtin Exception, builtin iter, builtin list, builtin range, builtin repr
# exercises: islice_next
# since: 3.9
from itertools import islice
for args in ((3,), (5, 2), (1, 8, 3), (1, 6, 10), (None, None, 4), (0,)):
    it = iter(range(10))
    print(list(islice(it, *args)), list(it))
for args in ((-1,), (-2,), ("a",), (-1, 2), (0, 2**70), (0, 1, 0), ()):
    try:
        islice("", *args)
    except Exception as e:
        print(repr(e))
