# A class's __getitem__ gets negative indices as they are.
# level: language
# needs: functions, classes
# exercises: slot_mp_subscript
# since: 3.9
class C:
    def __len__(self):
        return 5
    def __getitem__(self, i):
        return i
print(C()[-1])
