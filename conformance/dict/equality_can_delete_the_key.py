# An assignment goes through although the matching key deleted itself.
# level: detail
# needs: functions, classes, builtin list
# exercises: _Py_dict_lookup
# since: 3.9
class K:
    def __hash__(self):
        return 0

    def __eq__(self, other):
        d.clear()
        return True


d = {K(): "old"}
d[K()] = "new"
print(list(d.values()))
