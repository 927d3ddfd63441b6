# A proxy passes each augmented operator to the method of that name.
# level: detail
# needs: lambda, default-arguments, classes, import weakref, builtin exec, builtin setattr
# exercises: proxy_isub
# since: 3.9
import weakref


class A:
    pass


for name in "sub truediv floordiv mod pow lshift rshift and xor or matmul".split():
    setattr(A, "__i" + name + "__", lambda self, other, name=name: name)
a = A()
for op in "- / // % ** << >> & ^ | @".split():
    p = weakref.proxy(a)
    exec("p" + op + "=1")
    print(p)
