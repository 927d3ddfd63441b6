# A change of size is an error for good, and a change of keys is one at the end.
# level: detail
# needs: del, exceptions, builtin RuntimeError, builtin iter, builtin next, builtin range
# exercises: dictiter_iternextkey
# since: 3.9
d = {1: 1, 2: 2}
it = iter(d)
d[3] = 3
for _ in range(2):
    try:
        next(it)
    except RuntimeError as e:
        print(e, it.__length_hint__())
    d.pop(3, None)
try:
    for key in d:
        print(key)
        del d[key]
        d[key + 10] = 0
except RuntimeError as e:
    print(e)
