# classmethod and staticmethod take exactly one argument.
# level: language
# needs: exceptions, builtin TypeError, builtin classmethod, builtin len, builtin staticmethod
# exercises: cm_init
# since: 3.9
try:
    classmethod()
except TypeError:
    print("TypeError")
try:
    staticmethod(len, len)
except TypeError:
    print("TypeError")
