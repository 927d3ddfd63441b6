# __getnewargs__ holds plain floats.
# level: detail
# needs:
# exercises: float___getnewargs___impl
# since:
class MyFloat(float):
    pass


print(type(MyFloat(1).__getnewargs__()[0]), (1 - 2j).__getnewargs__())
