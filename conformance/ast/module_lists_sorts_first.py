# The _ast module defines each abstract class before its concrete ones.
# level: detail
# needs: slices, import _ast, builtin list, builtin vars
# exercises: astmodule_exec
# since: 3.12
import _ast
names = list(vars(_ast))
for sort in "mod", "stmt", "expr", "operator", "pattern", "type_param":
    print(names[names.index(sort):][:3])
