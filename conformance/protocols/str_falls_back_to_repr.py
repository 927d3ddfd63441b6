# str uses __repr__ when there is no __str__, and containers always do.
# level: language
# needs: functions, classes, inheritance, builtin repr, builtin str
# exercises: object_str
# since: 3.9
class A:
    def __repr__(self):
        return "repr"
class B(A):
    def __str__(self):
        return "str"
print(str(A()), str(B()), repr(B()), [B()])
