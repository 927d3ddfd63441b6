# A subclass of set is read without its __iter__, and a subclass of dict with it.
# level: detail
# needs:
# exercises: set_update_lock_held
# since:
class S(set):
    def __iter__(self):
        return iter([9])


class D(dict):
    def __iter__(self):
        return iter([9])


print(set(S([1])), set(D({1: 0})))
