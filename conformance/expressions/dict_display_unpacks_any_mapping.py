# ** needs only keys() and __getitem__.
# level: language
# needs:
# exercises: DICT_UPDATE
# since:
class M:
    def keys(self):
        return "xy"
    def __getitem__(self, k):
        return k * 2
print({**M()})
