# __class__ is unbound until the class exists.
# level: language
# needs:
# exercises: drop_class_free
# since:
class C:
    def m():
        return __class__
    try:
        m()
    except NameError:
        print("NameError")
