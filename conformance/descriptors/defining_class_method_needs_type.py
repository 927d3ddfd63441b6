# A method that C gives its defining class checks the second argument of __get__.
# level: detail
# needs:
# exercises: method_get
# since:
import io
print(str.upper.__get__("a", "no type")())
try:
    io.TextIOBase.read.__get__(io.StringIO(), "no type")
except TypeError as error:
    print(error)
