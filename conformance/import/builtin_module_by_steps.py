# A built-in module is made and filled in two steps.
# level: detail
# needs: classes, import _imp, builtin hasattr
# exercises: _imp_create_builtin, _imp_exec_builtin_impl
# since: 3.9
import _imp
class Spec:
    name = "errno"
module = _imp.create_builtin(Spec)
print(hasattr(module, "ENOENT"), _imp.exec_builtin(module), module.ENOENT)
Spec.name = "absent"
print(_imp.create_builtin(Spec))
