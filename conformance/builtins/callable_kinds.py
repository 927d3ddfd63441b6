# callable is true for functions, classes and instances whose class has __call__.
# level: language
# needs: classes, builtin callable, builtin len
# exercises: PyCallable_Check
# since: 3.9
class A:
    pass
class B:
    __call__ = None
a = A()
a.__call__ = len
print(callable(len), callable(A), callable(a), callable(B()), callable("".join), callable(1))
