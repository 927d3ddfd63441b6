# A free variable that has no value yet raises NameError.
def outer():
    def inner():
        return x
    try:
        inner()
    except NameError as error:
        print(type(error).__name__, error, error.name)
    x = 1
outer()
