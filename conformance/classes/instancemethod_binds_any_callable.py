# An instancemethod binds a built-in function as if it were a Python one.
# level: detail
# needs: classes, inheritance, comprehensions, builtin len, builtin list, builtin object
# exercises: instancemethod_descr_get, instancemethod_getattro, instancemethod_richcompare
# since: 3.9
[instancemethod] = [cls for cls in object.__subclasses__() if cls.__name__ == "instancemethod"]
class C(list):
    size = instancemethod(len)
print(C("abc").size(), C.size)
wrapper = instancemethod(len)
print(wrapper("ab"), wrapper.__name__, wrapper == instancemethod(len), wrapper.__func__)
