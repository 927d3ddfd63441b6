# Setting __annotations__ sets __annotate__ to None, on functions and classes.
# level: language
# needs: functions, classes, annotations
# exercises: function___annotations___set_impl
# since: 3.14
def f(a: 1):
    pass
class C:
    x: 1
for thing in f, C:
    thing.__annotations__ = {}
    print(thing.__annotate__)
