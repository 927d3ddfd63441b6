# The target gets what the in-place method returns, even None.
# level: language
# needs: functions, classes
# exercises: binary_iop1
# since: 3.9
class C:
    def __iadd__(self, o):
        pass
c = C()
c += 1
print(c)
