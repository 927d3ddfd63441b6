# The module _ast has the four flags of compile in a fixed order.
# level: detail
# needs: comprehensions, import _ast, builtin vars
# exercises: astmodule_exec
# since: 3.13
import _ast
print([item for item in vars(_ast).items() if item[0].startswith("PyCF")])
