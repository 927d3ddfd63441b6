# The call after `super().method` is specialised for a plain function from the start.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, comprehensions, import dis, builtin range, builtin super
# exercises: _Py_Specialize_LoadSuperAttr
# since: 3.12
import dis
class A:
    def method(self): pass
class B(A):
    def method(self): super().method()
for _ in range(5):
    B().method()
print([i.opname for i in dis.get_instructions(B.method, adaptive=True) if "CALL" in i.opname])
