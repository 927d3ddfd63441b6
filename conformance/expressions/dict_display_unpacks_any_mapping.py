# ** needs only keys() and __getitem__.
# level: language
# needs: functions, display-unpacking, classes
# exercises: DICT_UPDATE
# since: 3.9
class M:
    def keys(self):
        return "xy"
    def __getitem__(self, k):
        return k * 2
print({**M()})
