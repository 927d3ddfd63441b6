# classmethod and staticmethod take exactly one argument.
# level: language
# needs:
# exercises: cm_init
# since:
try:
    classmethod()
except TypeError:
    print("TypeError")
try:
    staticmethod(len, len)
except TypeError:
    print("TypeError")
