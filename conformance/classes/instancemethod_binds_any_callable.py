# An instancemethod binds a built-in function as if it were a Python one.
# level: detail
# needs:
# exercises: instancemethod_descr_get, instancemethod_getattro, instancemethod_richcompare
# since:
[instancemethod] = [cls for cls in object.__subclasses__() if cls.__name__ == "instancemethod"]
class C(list):
    size = instancemethod(len)
print(C("abc").size(), C.size)
wrapper = instancemethod(len)
print(wrapper("ab"), wrapper.__name__, wrapper == instancemethod(len), wrapper.__func__)
