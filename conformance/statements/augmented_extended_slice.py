# An extended slice target is read and written with the same key.
# level: language
# needs: functions, classes, slices
# exercises: codegen_augassign
# since: 3.9
class C:
    def __getitem__(self, k):
        print("get", k.start, k.stop, k.step)
        return 1
    def __setitem__(self, k, v):
        print("set", k.start, k.stop, k.step, v)
C()[1:2:3] += 4
