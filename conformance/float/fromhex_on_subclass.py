# fromhex makes an instance of the subclass.
# level: language
# needs:
# exercises: float_fromhex_impl
# since:
class MyFloat(float):
    pass


x = MyFloat.fromhex("1.8")
print(x, type(x) is MyFloat)
