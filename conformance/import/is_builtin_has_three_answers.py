# is_builtin tells the modules that cannot be made again from the other built-in ones.
# level: detail
# needs: import _imp
# exercises: _imp_is_builtin_impl, is_builtin
# since: 3.9
import _imp
print(_imp.is_builtin("sys"), _imp.is_builtin("errno"), _imp.is_builtin("absent"))
