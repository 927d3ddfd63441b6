# Initialising a property again releases its getter, setter and deleter in that order.
# level: detail
# needs: functions, classes, finalizers, builtin property
# exercises: property_init_impl
# since: 3.9
class Loud:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
p = property(Loud("getter"), Loud("setter"), Loud("deleter"))
p.__init__()
