# Giving a descriptor's class __set__ changes its precedence.
# level: language
# needs: functions, classes, descriptors
# exercises: update_one_slot
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return "descriptor"
class C:
    d = D()
c = C()
c.d = "instance"
print(c.d)
D.__set__ = print
print(c.d)
