# __iter__ is preferred to __getitem__.
# level: language
# needs:
# exercises: slot_tp_iter
# since:
class C:
    def __iter__(self):
        return iter("i")
    def __getitem__(self, i):
        return "g"[i]
print(list(C()))
