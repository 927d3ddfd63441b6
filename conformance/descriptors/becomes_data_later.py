# Giving a descriptor's class __set__ changes its precedence.
# level: language
# needs:
# exercises: update_one_slot
# since:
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
