# A new getter brings its docstring, but does not replace an explicit one.
# level: language
# needs:
# exercises: property_copy
# since:
def one(self):
    "one"
def two(self):
    "two"
print(property(one).getter(two).__doc__, property(one, doc="given").getter(two).__doc__, property(one).setter(two).__doc__)
