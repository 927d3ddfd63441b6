# __qualname__ gives the path through classes and functions.
# level: language
# needs: functions, classes
# exercises: compiler_set_qualname
# since: 3.9
class A:
    def m(self):
        class B:
            def n(self):
                pass
        return B.n
print(A().m().__qualname__)
