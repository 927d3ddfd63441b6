# self.n += 1 reads the class's value and writes the instance's.
# level: language
# needs: classes
# exercises: STORE_ATTR
# since: 3.9
class C:
    n = 1
c = C()
c.n += 1
print(c.n, C.n)
