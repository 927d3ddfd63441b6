# A new getter brings its docstring, but does not replace an explicit one.
# level: language
# needs: functions, keyword-arguments, builtin property
# exercises: property_copy
# since: 3.9
def one(self):
    "one"
def two(self):
    "two"
print(property(one).getter(two).__doc__, property(one, doc="given").getter(two).__doc__, property(one).setter(two).__doc__)
