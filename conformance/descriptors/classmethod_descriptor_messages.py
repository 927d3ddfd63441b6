# A built-in class method's descriptor checks the class.
# level: detail
# needs:
# exercises: classmethod_get
# since:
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
