# __exit__ is bound before __enter__.
# level: detail
# needs: functions, lambda, variadic-parameters, classes, descriptors, with
# exercises: LOAD_SPECIAL
# since: 3.14
class D:
    def __set_name__(self, owner, name):
        self.name = name
    def __get__(self, obj, owner):
        print(self.name)
        return lambda *a: None
class M:
    __enter__ = D()
    __exit__ = D()
with M():
    print("body")
