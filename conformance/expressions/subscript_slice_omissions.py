# Omitted parts of a slice are None.
# level: language
# needs: functions, classes, slices
# exercises: codegen_slice
# since: 3.9
class C:
    def __getitem__(self, s):
        print(s.start, s.stop, s.step)
c = C()
c[:]
c[::]
c[1:]
c[:2]
c[::3]
c[1::]
