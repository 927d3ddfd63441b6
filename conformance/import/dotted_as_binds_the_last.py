# import a.b.c as x binds only x, to c.
# level: language
# needs:
# exercises: codegen_import_as
# since:
import _tree.branch.twig as x
print(x.__name__)
try:
    _tree
except NameError:
    print("NameError")
