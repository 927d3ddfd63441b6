# __set_name__ and __name__ set a property's name, which copies keep.
# level: detail
# needs: del, exceptions, builtin AttributeError, builtin TypeError, builtin len, builtin property
# exercises: property_set_name
# since: 3.13
p = property()
try:
    p.__set_name__(1)
except TypeError as e:
    print(e)
p.__set_name__(None, "first")
print(p.getter(len).__name__)
p.__name__ = 5
print(p.__name__)
del p.__name__
try:
    p.__name__
except AttributeError as e:
    print(e)
