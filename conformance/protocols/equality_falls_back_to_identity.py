# When both sides decline, == and != compare identity.
# level: language
# needs:
# exercises: do_richcompare
# since:
class C:
    def __eq__(self, o):
        return NotImplemented
a, b = C(), C()
print(a == a, a == b, a != a, a != b)
