# A source with keys() is read through it and __getitem__.
# level: language
# needs: functions, classes, builtin dict, builtin iter
# exercises: dict_update_arg
# since: 3.9
class M:
    def keys(self):
        return "ab"

    def __getitem__(self, key):
        return key * 2

    def __iter__(self):
        return iter([(1, 2)])


print(dict(M()))
