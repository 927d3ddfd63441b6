# classmethod and staticmethod show what they wrap.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin classmethod, builtin len, builtin staticmethod
# exercises: cm_repr
# since: 3.10
print(classmethod(len), staticmethod(1))
try:
    classmethod(f=len)
except TypeError as e:
    print(e)
try:
    staticmethod()
except TypeError as e:
    print(e)
