# A name of a `str` subclass is hashed for an instance's `__dict__` only if there is one.
class Name(str):
    def __hash__(self):
        print("hash")
        return str.__hash__(self)


def function():
    pass


print(hasattr(function, Name("absent")))
function.present = 1
print(hasattr(function, Name("absent")))
