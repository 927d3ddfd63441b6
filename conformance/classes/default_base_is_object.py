# A class with no bases, or empty parentheses, derives from object.
# level: language
# needs: classes, builtin object
# exercises: type_new_get_bases
# since: 3.9
class A:
    pass
class B():
    pass
print(A.__bases__ == B.__bases__ == (object,), object.__bases__, object.__base__)
