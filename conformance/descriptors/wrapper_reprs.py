# classmethod and staticmethod show what they wrap.
# level: detail
# needs:
# exercises: cm_repr
# since:
print(classmethod(len), staticmethod(1))
try:
    classmethod(f=len)
except TypeError as e:
    print(e)
try:
    staticmethod()
except TypeError as e:
    print(e)
