# fromhex makes an instance of the subclass.
# level: language
# needs: classes, inheritance, builtin float, builtin type
# exercises: float_fromhex_impl
# since: 3.9
class MyFloat(float):
    pass


x = MyFloat.fromhex("1.8")
print(x, type(x) is MyFloat)
