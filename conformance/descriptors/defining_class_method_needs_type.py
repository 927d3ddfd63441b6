# A method that C gives its defining class checks the second argument of __get__.
# level: detail
# needs: descriptors, exceptions, import io, builtin TypeError, builtin str
# exercises: method_get
# since: 3.13
import io
print(str.upper.__get__("a", "no type")())
try:
    io.TextIOBase.read.__get__(io.StringIO(), "no type")
except TypeError as error:
    print(error)
