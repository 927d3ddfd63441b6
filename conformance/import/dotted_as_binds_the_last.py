# import a.b.c as x binds only x, to c.
# level: language
# needs: exceptions, builtin NameError
# exercises: codegen_import_as
# since: 3.9
import _tree.branch.twig as x
print(x.__name__)
try:
    _tree
except NameError:
    print("NameError")
