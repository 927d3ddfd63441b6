# Slice bounds reach __getitem__ unconverted.
# level: language
# needs: functions, classes, floats, slices
# exercises: BUILD_SLICE
# since: 3.9
class C:
    def __getitem__(self, s):
        return s.start, s.stop, s.step
    def __len__(self):
        return 10
print(C()["a":[1]:2.5], C()[-1:-2])
