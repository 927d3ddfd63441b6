# A property is abstract if any of its functions is.
# level: language
# needs:
# exercises: property_get___isabstractmethod__
# since:
def f(self):
    pass
f.__isabstractmethod__ = True
print(property(len).__isabstractmethod__, property(f).__isabstractmethod__, property(len, f).__isabstractmethod__, property(fdel=f).__isabstractmethod__)
