# __iter__ is preferred to __getitem__.
# level: language
# needs: functions, classes, builtin iter, builtin list
# exercises: slot_tp_iter
# since: 3.9
class C:
    def __iter__(self):
        return iter("i")
    def __getitem__(self, i):
        return "g"[i]
print(list(C()))
