# A module beside the script is suspected of shadowing a library.
# level: detail
# needs: classes, exceptions, import sys, builtin AttributeError, builtin ImportError, builtin exec, builtin str, builtin type
# exercises: _PyModule_IsPossiblyShadowing
# since: 3.13
import sys
class Spec:
    _initializing = True
    has_location = True
for name in "random", "mine":
    m = sys.modules[name] = type(sys)(name)
    m.__spec__, Spec.origin = Spec, sys.path[0] + "/" + name + ".py"
    for source in "m.x", "from " + name + " import x":
        try:
            exec(source)
        except (AttributeError, ImportError) as e:
            print(str(e).replace(sys.path[0], ""))
