# A property is abstract if any of its functions is.
# level: language
# needs: functions, keyword-arguments, builtin len, builtin property
# exercises: property_get___isabstractmethod__
# since: 3.9
def f(self):
    pass
f.__isabstractmethod__ = True
print(property(len).__isabstractmethod__, property(f).__isabstractmethod__, property(len, f).__isabstractmethod__, property(fdel=f).__isabstractmethod__)
