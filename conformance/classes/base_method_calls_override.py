# A base's method reaches the subclass's override through self.
# level: language
# needs: functions, classes, inheritance
# exercises: _PyType_LookupRef
# since: 3.9
class A:
    def run(self):
        return self.step()
    def step(self):
        return "A"
class B(A):
    def step(self):
        return "B" + A.step(self)
print(B().run())
