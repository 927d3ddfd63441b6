# self.n += 1 reads the class's value and writes the instance's.
# level: language
# needs:
# exercises: STORE_ATTR
# since:
class C:
    n = 1
c = C()
c.n += 1
print(c.n, C.n)
