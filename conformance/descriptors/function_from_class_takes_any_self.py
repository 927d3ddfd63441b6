# A function read from its class does not check its first argument.
# level: language
# needs:
# exercises: func_descr_get
# since:
class C:
    def m(self):
        return self
print(C.m(5))
