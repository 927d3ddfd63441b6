# str uses __repr__ when there is no __str__, and containers always do.
# level: language
# needs:
# exercises: object_str
# since:
class A:
    def __repr__(self):
        return "repr"
class B(A):
    def __str__(self):
        return "str"
print(str(A()), str(B()), repr(B()), [B()])
