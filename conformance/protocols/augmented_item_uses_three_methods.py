# c[k] += v gets, adds in place and sets.
# level: language
# needs: functions, classes
# exercises: codegen_augassign
# since: 3.9
class V:
    def __iadd__(self, o):
        print("iadd")
        return "sum"
class C:
    def __getitem__(self, k):
        print("get")
        return V()
    def __setitem__(self, k, v):
        print("set", v)
C()[0] += 1
