# clear empties the set, and then releases members in table order.
# level: detail
# needs: functions, classes, inheritance, finalizers, sets, builtin int, builtin len
# exercises: set_clear_internal
# since: 3.9
class K(int):
    def __del__(self):
        print(int(self), len(s))


s = {K(3), K(1), K(2)}
s.clear()
