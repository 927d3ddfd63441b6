# A subclass is built from the same arguments as int.
# level: language
# needs:
# exercises: long_subtype_new
# since:
class MyInt(int):
    pass


n = MyInt("-ffffffffffffffffffff", 16)
print(n, type(n) is MyInt, MyInt())
