# A built-in class method makes an instance of the subclass.
# level: language
# needs:
# exercises: classmethod_get
# since:
class D(dict):
    pass
print(type(D.fromkeys("a")) is D, type(D().fromkeys("a")) is D)
