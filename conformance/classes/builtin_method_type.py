# A bound method that C gives its defining class is a builtin_method, without a docstring.
# level: detail
# needs: import re, builtin type
# exercises: PyCMethod_Type, method_get
# since: 3.10
import re
pattern = re.compile("")
print(type(pattern.match), pattern.match.__doc__)
print(type(pattern.match).__base__, type(pattern.findall))
