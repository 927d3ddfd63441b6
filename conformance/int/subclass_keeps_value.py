# A subclass is built from the same arguments as int.
# level: language
# needs: classes, inheritance, builtin int, builtin type
# exercises: long_subtype_new
# since: 3.9
class MyInt(int):
    pass


n = MyInt("-ffffffffffffffffffff", 16)
print(n, type(n) is MyInt, MyInt())
