# A property's messages use its name in the class, its getter's name, or none.
# level: detail
# needs: del, classes, exceptions, builtin AttributeError, builtin len, builtin property
# exercises: property_descr_set
# since: 3.13
class C:
    named = property()
C.late = property(len)
C.blank = property()
try:
    C().named
except AttributeError as e:
    print(e)
try:
    C().late = 1
except AttributeError as e:
    print(e)
try:
    del C().blank
except AttributeError as e:
    print(e)
try:
    C().blank
except AttributeError as e:
    print(e)
