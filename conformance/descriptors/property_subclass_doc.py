# A subclass of property stores the getter's docstring on the instance, and with slots cannot.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, slots, exceptions, builtin AttributeError, builtin property
# exercises: property_init_impl
# since: 3.12
def get(self):
    "from getter"
class P(property):
    "class doc"
class S(property):
    __slots__ = ()
print(P(get).__dict__, P().__doc__, S(doc="dropped").__doc__)
try:
    S(get)
except AttributeError as e:
    print(e)
