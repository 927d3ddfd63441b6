# A base's method reaches the subclass's override through self.
# level: language
# needs:
# exercises: _PyType_LookupRef
# since:
class A:
    def run(self):
        return self.step()
    def step(self):
        return "A"
class B(A):
    def step(self):
        return "B" + A.step(self)
print(B().run())
