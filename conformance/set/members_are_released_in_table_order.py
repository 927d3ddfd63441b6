# clear empties the set, and then releases members in table order.
# level: detail
# needs:
# exercises: set_clear_internal
# since:
class K(int):
    def __del__(self):
        print(int(self), len(s))


s = {K(3), K(1), K(2)}
s.clear()
