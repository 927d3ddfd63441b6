# A method is fetched before an argument replaces it.
# level: language
# needs:
# exercises: LOAD_ATTR
# since:
class C:
    def m(self, x):
        return "old"
c = C()
print(c.m(setattr(C, "m", None)))
