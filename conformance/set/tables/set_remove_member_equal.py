# `set.remove` accepts an object that hashes and compares as a stored int as its member.
# level: language
# needs: functions, classes, sets, builtin hash, builtin sorted
# exercises: set_remove_impl
# since: 3.9
class Equal:
    def __hash__(self):
        return hash(2)

    def __eq__(self, other):
        return other == 2
members = {1, 2, 3}
print(members.remove(Equal()))
print(sorted(members))
