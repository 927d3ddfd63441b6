# An empty name is not an error to create_builtin: it finds no module.
# level: detail
# needs: classes, import _imp
# exercises: create_builtin
# since: 3.9
import _imp
class Spec:
    name = ""
print(_imp.create_builtin(Spec))
