# `dict` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin dict
# exercises: merge_from_seq2_lock_held
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [(1, 2), (3, 4)][index]
print(dict(Items()))
