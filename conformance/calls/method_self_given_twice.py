# self cannot be passed again by keyword.
# level: language
# needs:
# exercises: method_vectorcall
# since:
class C:
    def m(self):
        pass
try:
    C().m(self=1)
except TypeError:
    print("TypeError")
C.m(self=1)
