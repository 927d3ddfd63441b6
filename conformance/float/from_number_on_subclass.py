# from_number makes an instance of the class that it is called on.
# level: language
# needs: classes, inheritance, floats, builtin float, builtin type
# exercises: float_from_number_impl
# since: 3.14
class MyFloat(float):
    pass


print(type(MyFloat.from_number(1.5)) is MyFloat, type(float.from_number(MyFloat(1))) is float)
