# `dict.pop` accepts an object that hashes and compares as a stored int as its key.
# level: language
# needs: functions, classes, builtin hash
# exercises: dict_pop_impl
# since: 3.9
class Equal:
    def __hash__(self):
        return hash(1)

    def __eq__(self, other):
        return other == 1
table = {1: "a"}
print(table.pop(Equal()))
print(table)
