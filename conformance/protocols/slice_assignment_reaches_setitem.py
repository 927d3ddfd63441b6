# Assigning to or deleting a slice passes a slice object.
# level: language
# needs: functions, del, classes, slices
# exercises: STORE_SLICE
# since: 3.9
class C:
    def __setitem__(self, s, v):
        print(s.start, s.stop, s.step, v)
    def __delitem__(self, s):
        print(s.start, s.stop, s.step)
C()[1:] = "v"
del C()[:2]
del C()[::-1]
