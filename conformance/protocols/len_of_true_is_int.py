# len gives a plain int when __len__ returns a bool.
# level: language
# needs: functions, classes, builtin len
# exercises: builtin_len
# since: 3.9
class C:
    def __len__(self):
        return True
print(len(C()))
