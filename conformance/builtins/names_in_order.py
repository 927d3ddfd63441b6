# The names of the builtins module, in the order in which they were added.
# level: detail
# needs:
# exercises: builtin_print_impl
# since:
import builtins

names = list(vars(builtins))
print(names[: names.index("open") + 1])
