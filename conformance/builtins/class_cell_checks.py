# A metaclass must hand __classcell__ on to the class that it returns.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin RuntimeError, builtin TypeError, builtin int, builtin type
# exercises: builtin___build_class__
# since: 3.9
class Drops(type):
    def __new__(cls, name, bases, namespace):
        return type(name, bases, {})


class Swaps(type):
    def __new__(cls, name, bases, namespace):
        type("Other", bases, namespace)
        return int


for metaclass in [Drops, Swaps]:
    try:
        class C(metaclass=metaclass):
            def method(self):
                return __class__
    except (RuntimeError, TypeError) as refusal:
        print(type(refusal).__name__, refusal)
