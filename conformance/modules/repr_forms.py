# A module's repr uses its file, its loader or only its name.
# level: detail
# needs: import sys, builtin type
# exercises: module_repr
# since: 3.9
import sys
m = type(sys)("m")
print(m, sys)
m.__loader__ = 5
print(m)
m.__file__ = "m.py"
print(m, type(sys).__new__(type(sys)))
