# A method is fetched before an argument replaces it.
# level: language
# needs: functions, classes, builtin setattr
# exercises: LOAD_ATTR
# since: 3.9
class C:
    def m(self, x):
        return "old"
c = C()
print(c.m(setattr(C, "m", None)))
