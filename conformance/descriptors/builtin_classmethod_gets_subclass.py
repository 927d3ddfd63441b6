# A built-in class method makes an instance of the subclass.
# level: language
# needs: classes, inheritance, builtin dict, builtin type
# exercises: classmethod_get
# since: 3.9
class D(dict):
    pass
print(type(D.fromkeys("a")) is D, type(D().fromkeys("a")) is D)
