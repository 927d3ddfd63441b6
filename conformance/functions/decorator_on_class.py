# Class decorators are applied from the bottom up.
# level: language
# needs: functions, decorators, classes, builtin list
# exercises: codegen_class
# since: 3.9
def name(c):
    return c.__name__
@list
@name
class Abc:
    pass
print(Abc)
