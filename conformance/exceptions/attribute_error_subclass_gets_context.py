# A subclass of AttributeError is given name and obj through its own __setattr__.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin AttributeError, builtin super
# exercises: _PyObject_SetAttributeErrorContext
# since: 3.10
class Error(AttributeError):
    def __setattr__(self, name, value):
        print("sets", name)
        super().__setattr__(name, value)
class A:
    def __getattr__(self, name):
        raise Error
try:
    A().missing
except Error as e:
    print(e.name)
