# A built-in class method's descriptor checks the class.
# level: detail
# needs: descriptors, exceptions, builtin TypeError, builtin dict, builtin list
# exercises: classmethod_get
# since: 3.9
d = dict.__dict__["fromkeys"]
try:
    d()
except TypeError as e:
    print(e)
try:
    d(1, "a")
except TypeError as e:
    print(e)
try:
    d(list, "a")
except TypeError as e:
    print(e)
print(d(dict, "a"), d.__get__({})("b"))
