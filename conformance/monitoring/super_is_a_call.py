# Both forms of super() are reported as calls, though the compiler makes none.
# level: detail
# needs: functions, default-arguments, variadic-parameters, keyword-only, call-unpacking, classes, inheritance, comprehensions, code-objects, import sys, builtin getattr, builtin super
# exercises: INSTRUMENTED_LOAD_SUPER_ATTR
# since: 3.12
from _watch import watch
class A:
    x = 1
class B(A):
    def f(self=None):
        self = B()
        return super().x + super(B, self).x
print(watch(B.f, "CALL", "C_RETURN", "C_RAISE"))
