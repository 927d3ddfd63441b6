# from_number makes an instance of the class that it is called on.
# level: language
# needs:
# exercises: float_from_number_impl
# since:
class MyFloat(float):
    pass


print(type(MyFloat.from_number(1.5)) is MyFloat, type(float.from_number(MyFloat(1))) is float)
