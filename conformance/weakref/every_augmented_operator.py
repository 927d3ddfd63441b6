# A proxy passes each augmented operator to the method of that name.
# level: detail
# needs:
# exercises: proxy_isub
# since:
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
