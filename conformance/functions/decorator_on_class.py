# Class decorators are applied from the bottom up.
# level: language
# needs:
# exercises: codegen_class
# since:
def name(c):
    return c.__name__
@list
@name
class Abc:
    pass
print(Abc)
