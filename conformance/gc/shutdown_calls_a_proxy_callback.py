# The callback of a proxy runs when its target dies at exit.
# level: detail
# needs: lambda, default-arguments, del, sets, import _weakref, import sys
# exercises: finalize_modules, PyObject_ClearWeakRefs
# since: 3.9
import _weakref, sys
target = {1}
sys.kept = _weakref.proxy(target, lambda proxy, write=sys.stdout.write: write("called\n"))
sys.path.append(target)
del target
