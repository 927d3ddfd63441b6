# Each link but the last is tested for truth.
# level: language
# needs: functions, classes
# exercises: codegen_compare
# since: 3.9
class C:
    def __lt__(self, o):
        return self
    def __bool__(self):
        print("bool")
        return True
c = C()
print((c < c < c < c) is c)
