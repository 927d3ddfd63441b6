# The names of the builtins module, in the order in which they were added.
# level: detail
# needs: slices, import builtins, builtin list, builtin vars
# exercises: builtin_print_impl
# since: 3.13
import builtins

names = list(vars(builtins))
print(names[: names.index("open") + 1])
