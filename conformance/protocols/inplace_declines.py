# NotImplemented from an in-place method leads to the plain one.
# level: language
# needs: functions, classes, builtin NotImplemented
# exercises: binary_iop1
# since: 3.9
class C:
    def __iadd__(self, o):
        print("iadd")
        return NotImplemented
    def __add__(self, o):
        return "add"
c = C()
c += 1
print(c)
