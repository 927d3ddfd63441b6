# self cannot be passed again by keyword.
# level: language
# needs: functions, keyword-arguments, classes, exceptions, builtin TypeError
# exercises: method_vectorcall
# since: 3.9
class C:
    def m(self):
        pass
try:
    C().m(self=1)
except TypeError:
    print("TypeError")
C.m(self=1)
