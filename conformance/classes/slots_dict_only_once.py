# __dict__ cannot be a slot when a base has one.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin type
# exercises: type_new_visit_slots
# since: 3.9
class A:
    pass
try:
    type("B", (A,), {"__slots__": ["__dict__"]})
except TypeError:
    print("TypeError")
