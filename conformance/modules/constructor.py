# A new module has its name, its docstring and empty import attributes.
# level: language
# needs: import sys, builtin type
# exercises: module___init___impl
# since: 3.9
import sys
m = type(sys)("name", "doc")
print(m.__name__, m.__doc__, m.__package__, m.__loader__, m.__spec__)
