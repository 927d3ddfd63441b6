# A name of the wrong type is reported the same way everywhere.
# level: detail
# needs:
# exercises: PyObject_GetAttr
# since:
try:
    getattr(1, None)
except TypeError as e:
    print(e)
try:
    setattr(int, 1, 1)
except TypeError as e:
    print(e)
try:
    type.__setattr__(type("C", (), {}), 1, 1)
except TypeError as e:
    print(e)
