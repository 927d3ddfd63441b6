# A subclass of set is read without its __iter__, and a subclass of dict with it.
# level: detail
# needs: functions, classes, inheritance, builtin dict, builtin iter, builtin set
# exercises: set_update_lock_held
# since: 3.9
class S(set):
    def __iter__(self):
        return iter([9])


class D(dict):
    def __iter__(self):
        return iter([9])


print(set(S([1])), set(D({1: 0})))
