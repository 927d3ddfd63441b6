# A name of a `str` subclass is hashed for an instance's `__dict__` only if there is one.
# level: detail
# needs: functions, classes, inheritance, builtin hasattr, builtin str
# exercises: store_instance_attr_lock_held
# since: 3.9
class Name(str):
    def __hash__(self):
        print("hash")
        return str.__hash__(self)


def function():
    pass


print(hasattr(function, Name("absent")))
function.present = 1
print(hasattr(function, Name("absent")))
