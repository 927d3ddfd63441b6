# A tuple hashes its items once, unless that fails.
# level: detail
# needs: functions, classes, exceptions, builtin ValueError, builtin hash
# exercises: tuple_hash
# since: 3.14
class K:
    fail = True
    def __hash__(self):
        print("hash")
        if K.fail:
            raise ValueError
        return 1
t = (K(),)
try:
    hash(t)
except ValueError:
    K.fail = False
print(hash(t) == hash(t))
