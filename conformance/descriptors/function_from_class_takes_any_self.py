# A function read from its class does not check its first argument.
# level: language
# needs: functions, classes
# exercises: func_descr_get
# since: 3.9
class C:
    def m(self):
        return self
print(C.m(5))
