# A lookup starts again when a comparison makes the dict grow.
# level: detail
# needs: functions, classes, builtin dict, builtin len, builtin range
# exercises: _Py_dict_lookup
# since: 3.9
class Meddler:
    def __hash__(self):
        return 1000

    def __eq__(self, other):
        print("compared")
        table.update(dict.fromkeys(range(50)))
        return True

table = {Meddler(): "found"}
print(table[Meddler()], len(table))
