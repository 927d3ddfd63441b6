# A bad class name is refused at creation and on assignment.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin UnicodeEncodeError, builtin ValueError, builtin type
# exercises: type_set_name
# since: 3.9
class C:
    pass
try:
    type("a\0", (), {})
except ValueError as e:
    print(e)
try:
    type("\ud800", (), {})
except UnicodeEncodeError as e:
    print(e)
try:
    C.__name__ = "\udfff"
except UnicodeEncodeError as e:
    print(e)
try:
    C.__name__ = 1
except TypeError as e:
    print(e)
try:
    C.__qualname__ = 1
except TypeError as e:
    print(e)
try:
    type("C", (), {"__qualname__": 1})
except TypeError as e:
    print(e)
