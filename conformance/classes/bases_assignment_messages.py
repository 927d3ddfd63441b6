# Each bad value for __bases__ has its message.
# level: detail
# needs: classes, inheritance, exceptions, builtin TypeError, builtin list, builtin type
# exercises: type_set_bases
# since: 3.9
class A:
    pass
class B(A):
    pass
for value in [A], (), (1,), (B,), (list,):
    try:
        B.__bases__ = value
    except TypeError as e:
        print(e)
try:
    A.__bases__ = (type("N", (), {}),)
except TypeError as e:
    print(e)
