# A name outside ASCII goes through unicodedata.normalize, whose answer is checked.
# level: detail
# needs: lambda, exceptions, import unicodedata, builtin TypeError, builtin compile
# exercises: _PyPegen_new_identifier
# since: 3.9
import unicodedata
unicodedata.normalize = lambda form, text: 1
try:
    compile("\xe9", "", "eval")
except TypeError as e:
    print(e)
