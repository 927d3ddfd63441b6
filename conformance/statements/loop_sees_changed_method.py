# A long loop notices a method replaced on the class or hidden by the instance.
# level: language
# needs: functions, classes, builtin list, builtin range
# exercises: LOAD_ATTR
# since: 3.9
class C:
    def m(self):
        return 0
def one(self):
    return 1
c = C()
for i in range(200):
    if i == 198:
        C.m = one
    if i == 199:
        c.m = list
    result = c.m()
    if i > 196:
        print(result)
