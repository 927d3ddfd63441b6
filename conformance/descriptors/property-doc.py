# A property takes its doc from its getter, unless it was given one.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, builtin property, builtin type, builtin vars
# exercises: property_init_impl
# since: 3.9
def one(self): 'one'
def two(self): 'two'
class Sub(property): pass
print(property(one).getter(two).__doc__, property(one, doc='own').getter(two).__doc__, vars(Sub(one)), type(Sub(one).setter(two)))
one.__isabstractmethod__ = True
print(property(None, one).__isabstractmethod__, property(two).__isabstractmethod__)
