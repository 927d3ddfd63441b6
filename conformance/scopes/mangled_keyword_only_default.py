# The default of a private keyword-only parameter is kept under the mangled name.
# level: language
# needs: functions, keyword-only, classes
# exercises: codegen_kwonlydefaults
# since: 3.9
class C:
    def m(self, *, __k=1):
        return __k
print(C().m(), C.m.__kwdefaults__)
