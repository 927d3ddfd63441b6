# A name of the wrong type is reported the same way everywhere.
# level: detail
# needs: exceptions, builtin TypeError, builtin getattr, builtin int, builtin setattr, builtin type
# exercises: PyObject_GetAttr
# since: 3.11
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
